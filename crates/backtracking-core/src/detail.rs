//! Lets a shared type, such as a step or an error, carry a value of a problem's own type.

use std::any::Any;
use std::fmt::{self, Debug, Display};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

/// What a [`Detail`] can hold: plain data that can word itself. An enum of kinds with fields is usual.
pub trait Wording: Any + Display + Debug + Eq + Send + Sync + RefUnwindSafe {}

impl<T: Any + Display + Debug + Eq + Send + Sync + RefUnwindSafe> Wording for T {}

/// A value whose type only its maker knows. Print it for its English words, or ask for the type
/// that you expect, to match on it or to word it in another language.
///
/// # Examples
/// ```
/// let detail = backtracking_core::Detail::new(7u8);
/// assert_eq!(detail.to_string(), "7");
/// assert_eq!(detail.get::<u8>(), Some(&7));
/// assert_eq!(detail.get::<char>(), None);
/// ```
#[derive(Clone)]
pub struct Detail(Arc<dyn Held>);

impl Detail {
    /// Wraps `value`.
    pub fn new(value: impl Wording) -> Self {
        Self(Arc::new(value))
    }

    /// The value, if it is a `T`.
    pub fn get<T: Any>(&self) -> Option<&T> {
        let value: &dyn Any = &*self.0;
        value.downcast_ref()
    }
}

/// [`Wording`] without `Eq`, whose mention of `Self` a trait object cannot have.
trait Held: Any + Display + Debug + Send + Sync + RefUnwindSafe {
    fn equals(&self, other: &Detail) -> bool;
}

impl<T: Wording> Held for T {
    fn equals(&self, other: &Detail) -> bool {
        other.get() == Some(self)
    }
}

impl PartialEq for Detail {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl Eq for Detail {}

impl Display for Detail {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, out)
    }
}

impl Debug for Detail {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Debug::fmt(&self.0, out)
    }
}
