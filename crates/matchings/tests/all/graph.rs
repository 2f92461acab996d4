//! What the constructor refuses.

use matchings::{Graph, GraphError, LimitError, MAX_VERTICES};

#[test]
fn an_edge_past_the_last_vertex_is_refused() {
    for edge in [(0, 3), (3, 0), (3, 3)] {
        let error = Graph::new(3, [edge]).unwrap_err();
        assert!(matches!(error, GraphError::NoSuchVertex { vertex: 3, vertices: 3, .. }));
    }
}

#[test]
fn too_many_vertices_are_refused_before_they_are_allocated() {
    let too_many = LimitError::size("vertices", MAX_VERTICES);
    assert_eq!(Graph::new(usize::MAX, []), Err(too_many.into()));
}
