//! Colliders become the walls and fences that stop a body where they do.

use beliefpath::{Bounds, Contact, ErrorKind, FenceState, Probe, Rng, Space, Survey, Tile};

type Position = [f32; 3];

fn survey(width: u32, height: u32) -> Survey {
    let space = Space::new([0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]).unwrap();
    Survey::new(space, Bounds::new((0, 0), width, height).unwrap(), Survey::BODY).unwrap()
}

fn rectangle(left: f32, top: f32, right: f32, bottom: f32) -> [Position; 4] {
    [[left, top, 0.0], [right, top, 0.0], [right, bottom, 0.0], [left, bottom, 0.0]]
}

fn ring(corners: &[Position]) -> Vec<[Position; 2]> {
    (0..corners.len()).map(|at| [corners[at], corners[(at + 1) % corners.len()]]).collect()
}

fn walls(survey: &Survey) -> Vec<(i32, i32)> {
    survey.walls().map(|tile| (tile.x, tile.y)).collect()
}

fn fences(survey: &Survey) -> Vec<[(i32, i32); 2]> {
    survey.fences().map(|fence| [fence.a, fence.b].map(|tile| (tile.x, tile.y))).collect()
}

#[test]
fn a_collider_that_fills_a_tile_is_one_wall() {
    let mut survey = survey(3, 3);
    survey.add_polygon(&rectangle(1.0, 1.0, 2.0, 2.0), 0.01).unwrap();
    assert_eq!((walls(&survey), fences(&survey)), (vec![(1, 1)], vec![]));
}

#[test]
fn a_collider_along_an_edge_is_a_fence_up_to_a_quarter_of_a_tile() {
    for (thickness, is_wall) in [(0.0, false), (0.25, false), (0.3, true)] {
        let mut survey = survey(3, 3);
        survey.add_polygon(&rectangle(1.0, 1.0, 1.0 + thickness, 2.0), 0.0).unwrap();
        assert_eq!(survey.is_wall((1, 1)), is_wall);
        assert_eq!(fences(&survey), if is_wall { vec![] } else { vec![[(0, 1), (1, 1)]] });
    }
}

#[test]
fn a_wide_round_body_slides_along_a_fence_but_not_between_two() {
    let space = Space::new([0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]).unwrap();
    let bounds = Bounds::new((0, 0), 4, 1).unwrap();
    let mut survey = Survey::with_slack(space, bounds, 0.875, Survey::SLACK).unwrap();
    survey.add_polygon(&rectangle(1.0, 0.0, 1.125, 1.0), 0.0).unwrap();
    assert_eq!((walls(&survey), fences(&survey)), (vec![], vec![[(0, 0), (1, 0)]]));
    survey.add_polygon(&rectangle(1.875, 0.0, 2.0, 1.0), 0.0).unwrap();
    assert_eq!((walls(&survey), fences(&survey)), (vec![(1, 0)], vec![]));
}

#[test]
fn outlines_are_solid_with_holes_and_lines_are_hollow() {
    let rings =
        [ring(&rectangle(0.0, 0.0, 3.0, 3.0)), ring(&rectangle(1.0, 1.0, 2.0, 2.0))].concat();
    let (mut solid, mut hollow) = (survey(3, 3), survey(3, 3));
    solid.add_outlines(&rings, 0.0).unwrap();
    hollow.add_lines(&rings, 0.0).unwrap();
    assert_eq!((walls(&solid).len(), solid.is_wall((1, 1)), fences(&solid).len()), (8, false, 0));
    assert_eq!((walls(&hollow).len(), fences(&hollow).len()), (0, 4));
}

#[test]
fn a_row_of_posts_bars_the_diagonals_and_leaves_gaps() {
    let mut survey = survey(6, 2);
    (1..6).for_each(|x| survey.add_polygon(&[[x as f32, 1.0, 0.0]], 0.1).unwrap());
    assert_eq!(fences(&survey), [[(0, 0), (0, 1)], [(2, 0), (2, 1)], [(4, 0), (4, 1)]]);
    assert!(survey.fences().all(|fence| fence.state == FenceState::Transparent));
}

#[test]
fn a_post_at_a_wall_closes_no_corridor() {
    let mut survey = survey(2, 2);
    survey.add_polygon(&[[1.0, 1.0, 0.0]], 0.1).unwrap();
    survey.add_wall((1, 0));
    assert_eq!(survey.fences().count(), 0);
}

#[test]
fn probes_find_a_hollow_block_and_a_thin_wall_with_few_questions() {
    let mut survey = survey(200, 200);
    let mut asked = 0;
    while let Some(Probe { centre: [x, y, _], right, down }) = survey.probe() {
        let (low, high) =
            ([x - right[0] / 2.0, y - down[1] / 2.0], [x + right[0] / 2.0, y + down[1] / 2.0]);
        let meets =
            |from: [f32; 2], to: [f32; 2]| (0..2).all(|i| low[i] < to[i] && from[i] < high[i]);
        survey.answer(if (0..2).all(|axis| 10.0 < low[axis] && high[axis] < 20.0) {
            Contact::Inside
        } else if meets([10.0; 2], [20.0; 2]) || meets([50.0, 3.0], [50.0, 5.0]) {
            Contact::Touched
        } else {
            Contact::Clear
        });
        asked += 1;
    }
    assert!(survey.walls().eq(Bounds::new((10, 10), 10, 10).unwrap().tiles()));
    assert_eq!(fences(&survey), [[(49, 3), (50, 3)], [(49, 4), (50, 4)]]);
    assert!(asked < 1000, "{asked}");
}

#[test]
fn a_bad_shape_is_refused_whole_and_a_huge_one_is_clipped() {
    let mut survey = survey(2, 2);
    let broken = [[0.5, 0.5, 0.0], [1.5, 0.5, 0.0], [f32::NAN, 0.0, 0.0]];
    assert_eq!(survey.add_polygon(&broken, 0.0).unwrap_err().kind(), ErrorKind::Invalid);
    assert_eq!(survey.add_polygon(&broken[..1], -1.0).unwrap_err().kind(), ErrorKind::Invalid);
    assert_eq!(walls(&survey), []);
    survey.add_polygon(&rectangle(-1e30, -1e30, 1e30, 1.0), 0.0).unwrap();
    assert_eq!(walls(&survey), [(0, 0), (1, 0)]);
}

/// How far apart two convex polygons of the engine's plane are. It is 0 if they overlap.
fn distance(a: &[Position], b: &[Position]) -> f32 {
    let turn = |[p, q]: [Position; 2], r: Position| {
        (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])
    };
    let parts = |a: &[Position], b: &[Position]| {
        let outside = |side, sign: f32| {
            a.iter().all(|&it| sign * turn(side, it) >= -1e-4)
                && b.iter().all(|&it| sign * turn(side, it) < 0.0)
        };
        ring(a).into_iter().any(|side| outside(side, 1.0) || outside(side, -1.0))
    };
    let gap = |[p, q]: [Position; 2], r: Position| {
        let (x, y) = (q[0] - p[0], q[1] - p[1]);
        let along = ((r[0] - p[0]) * x + (r[1] - p[1]) * y) / (x * x + y * y).max(1e-9);
        let along = along.clamp(0.0, 1.0);
        (p[0] + along * x - r[0]).hypot(p[1] + along * y - r[1])
    };
    let least = |a: &[Position], b: &[Position]| {
        let gaps = ring(a).into_iter().flat_map(|side| b.iter().map(move |&it| gap(side, it)));
        gaps.fold(f32::INFINITY, f32::min)
    };
    if parts(a, b) || parts(b, a) { least(a, b).min(least(b, a)) } else { 0.0 }
}

#[test]
fn a_body_can_make_just_the_steps_that_touch_nothing() {
    let bounds = Bounds::new((-4, -3), 8, 8).unwrap();
    let (mut fence_count, mut post_count) = (0, 0);
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let mut between = |low: f32, high: f32| low + (high - low) * rng.below(1000) as f32 / 1e3;
        let [right, down] =
            [[[2.0, 0.0, 0.0], [0.0, -1.0, 0.0]], [[1.0, 0.5, 0.0], [-1.0, 0.5, 0.0]]]
                [seed as usize % 2];
        let (space, body) = (Space::new([3.0, 1.0, 0.0], right, down).unwrap(), between(0.2, 0.9));
        let slack = if seed % 4 < 2 { 0.0 } else { between(0.0, body / 4.0) };
        let mut survey = Survey::with_slack(space, bounds, body, slack).unwrap();
        let mut shapes = Vec::new();
        for nth in 0..6 {
            let ([x, y], size) =
                ([between(-4.0, 4.0), between(-3.0, 5.0)], between(0.0, 1.4).powi(3));
            let corner = |_| [x + between(-size, size), y + between(-size, size), 0.0];
            let corners: Vec<_> = (0..=nth % 3).map(corner).map(|it| space.to_engine(it)).collect();
            let radius = between(-0.3, 0.9).max(0.0).powi(2);
            survey.add_polygon(&corners, radius).unwrap();
            shapes.push((corners, radius));
        }
        let touches = |from: Tile, to: Tile, margin: f32| {
            let choices = |from: i32, to: i32| {
                let (low, high) = (from as f32 + 0.5, to as f32 + 0.5);
                let half = body / 2.0 + margin;
                [-slack, 0.0, slack].map(|by| match from == to {
                    true => [low + by - half, high + by + half],
                    false => [low + slack - half, high - slack + half],
                })
            };
            choices(from.x, to.x).iter().all(|&[left, right]| {
                choices(from.y, to.y).iter().all(|&[top, bottom]| {
                    let swept = rectangle(left, top, right, bottom).map(|it| space.to_engine(it));
                    shapes.iter().any(|(corners, radius)| distance(corners, &swept) <= *radius)
                })
            })
        };
        let check = |from, to, is_stopped: bool| {
            let margin = if is_stopped { 0.0 } else { -0.01 };
            assert_eq!(touches(from, to, margin), is_stopped, "seed {seed}, {from} to {to}");
        };
        let found: Vec<_> = survey.fences().collect();
        let fence = |from, to| found.iter().find(|fence| [fence.a, fence.b] == [from, to]);
        let is_open = |a, b| !survey.is_wall(a) && !survey.is_wall(b) && fence(a, b).is_none();
        for tile in bounds.tiles() {
            let [east, south, far] =
                [(1, 0), (0, 1), (1, 1)].map(|(x, y)| Tile::new(tile.x + x, tile.y + y));
            check(tile, tile, survey.is_wall(tile));
            for next in
                [east, south].into_iter().filter(|&it| !survey.is_wall(tile) && !survey.is_wall(it))
            {
                check(
                    tile,
                    next,
                    fence(tile, next).is_some_and(|fence| fence.state == FenceState::Opaque),
                );
            }
            if [(tile, east), (tile, south), (east, far), (south, far)]
                .iter()
                .all(|it| is_open(it.0, it.1))
            {
                check(tile, far, false);
            }
        }
        fence_count += found.len();
        post_count += found.iter().filter(|fence| fence.state == FenceState::Transparent).count();
    }
    assert!(fence_count > 200 && post_count > 20, "{fence_count}, {post_count}");
}
