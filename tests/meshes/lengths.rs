//! Path lengths on real meshes, against the references beside them.

use crate::support::data;
use beliefpath::formats::mesh::{MeshTrip, read_obj, read_polyanya, read_queries};
use beliefpath::{MeshQuery, MeshWorld, Mode};

/// The length of a trip's path as seen from above, which must be its cost too.
fn length(world: &MeshWorld, trip: &MeshTrip, mode: Mode) -> f64 {
    let plan = world.plan(&MeshQuery::new(trip.from, trip.to).mode(mode)).unwrap();
    let cost = plan.cost().unwrap_or_else(|| panic!("no way for {trip:?}: {plan:?}")).to_f64();
    let legs = plan.points().windows(2).map(|leg| (leg[1].x - leg[0].x).hypot(leg[1].z - leg[0].z));
    let length: f64 = legs.map(f64::from).sum();
    assert!((cost - length).abs() <= 1e-4 * length + 0.01, "{length} for {plan:?}");
    length
}

fn assert_fast_is_short(name: &str, mut ratios: Vec<f64>) {
    ratios.sort_by(f64::total_cmp);
    let (mean, tail) =
        (ratios.iter().sum::<f64>() / ratios.len() as f64, ratios[ratios.len() * 99 / 100]);
    assert!(
        ratios[0] >= 0.999 && mean <= 1.005 && tail <= 1.03,
        "{name}: {} {mean} {tail}",
        ratios[0]
    );
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn on_flat_meshes_exact_mode_has_the_reference_lengths_and_fast_mode_nearly() {
    for name in ["arena-merged", "arena", "den312d", "brc202d", "aurora-merged", "aurora"] {
        let world = MeshWorld::new(read_polyanya(&data(&format!("flat/{name}.mesh"))).unwrap());
        let trips = read_queries(&data(&format!("flat/{name}.queries"))).unwrap();
        for trip in &trips {
            let found = length(&world, trip, Mode::Exact);
            assert!((found / trip.length - 1.0).abs() <= 0.001, "{name}: {found} for {trip:?}");
        }
        assert_fast_is_short(
            name,
            trips.iter().map(|it| length(&world, it, Mode::Fast) / it.length).collect(),
        );
    }
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn on_baked_meshes_exact_mode_is_never_longer_than_detour() {
    let fine = ["ramps", "nav_test", "tower", "proto-level", "zdm2"].map(|name| (name, 0.001));
    // Detour works in 32-bit floats, which are coarser this far from the origin.
    let coarse = ["undulating", "dutility", "institute"].map(|name| (name, 0.01));
    for (name, noise) in fine.into_iter().chain(coarse) {
        let faces = read_obj(&data(&format!("baked/{name}.obj"))).unwrap();
        let (world, mut ratios) = (MeshWorld::new(faces.walkable().unwrap()), Vec::new());
        for trip in &read_queries(&data(&format!("baked/{name}.queries"))).unwrap() {
            let found = length(&world, trip, Mode::Exact);
            assert!(found <= trip.length + noise, "{name}: {found} for {trip:?}");
            ratios.push(length(&world, trip, Mode::Fast) / found);
        }
        assert_fast_is_short(name, ratios);
    }
}
