//! Follows a search along the path at which a share starts or ends.

/// A boundary, and where the search stands in relation to it.
#[derive(Debug, Clone)]
pub(super) struct Edge<C> {
    pub(super) path: Vec<C>,
    pub(super) followed: usize,
    /// The choices made since the search left the path.
    pub(super) strayed: usize,
}

impl<C: Copy + PartialEq> Edge<C> {
    pub(super) fn new(path: Option<Vec<C>>) -> Self {
        Self { strayed: path.is_none().into(), path: path.unwrap_or_default(), followed: 0 }
    }

    pub(super) fn position(&self) -> Option<usize> {
        (self.strayed == 0).then_some(self.followed)
    }

    pub(super) fn next(&self) -> Option<C> {
        self.path.get(self.position()?).copied()
    }

    pub(super) fn apply(&mut self, choice: C) {
        if self.next() == Some(choice) { self.followed += 1 } else { self.strayed += 1 }
    }

    pub(super) fn undo(&mut self) {
        if self.strayed == 0 { self.followed -= 1 } else { self.strayed -= 1 }
    }

    pub(super) fn restore(&mut self, position: Option<usize>) {
        (self.followed, self.strayed) = (position.unwrap_or(0), position.is_none().into());
    }
}
