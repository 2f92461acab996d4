//! Follows a search along the path at which a share starts or ends.

/// A boundary, and where the search stands in relation to it.
#[derive(Debug, Clone)]
pub(super) struct Edge<C> {
    path: Vec<C>,
    followed: usize,
    /// The choices made since the search left the path.
    strayed: usize,
}

impl<C: Copy + PartialEq> Edge<C> {
    /// With no path there is no boundary, which is the same as having left it for good.
    pub(super) fn new(path: Option<Vec<C>>) -> Self {
        Self { strayed: path.is_none().into(), path: path.unwrap_or_default(), followed: 0 }
    }

    /// How far along the path the search is, if it is on it.
    pub(super) fn position(&self) -> Option<usize> {
        (self.strayed == 0).then_some(self.followed)
    }

    pub(super) fn is_reached(&self) -> bool {
        self.position() == Some(self.path.len())
    }

    /// The path's next choice, if the search is on the path.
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
        self.followed = position.unwrap_or(0);
        self.strayed = position.is_none().into();
    }
}
