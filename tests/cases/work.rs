//! Promise 9: a tick costs what changed in it. These count work, and never time.

use crate::maps::{field, play, state, ticks_of};
use beliefpath::{
    AgentDef, AgentId, DoorDef, Edit, EventKind, GateId, GateState, Key, Layer, Moves, ObjectDef,
    Order, Perception, PlanStatus, ProfileDef, Query, Reason, Status, Terrain, Work, World,
    WorldDef,
};

/// 8 × 8 rooms of 15 × 15 tiles, with a door in the middle of each inner wall.
fn mansion(door: impl Fn(usize, DoorDef) -> DoorDef) -> (World, Vec<GateId>) {
    let is_door = |x: i32, y: i32| (x % 16, y % 16) == (0, 8) && (1..128).contains(&x);
    let (mut terrain, mut doors) = (Terrain::new(129, 129).unwrap(), Vec::new());
    for tile in terrain.bounds().tiles() {
        if is_door(tile.x, tile.y) || is_door(tile.y, tile.x) {
            doors.push(door(doors.len(), DoorDef::new([tile])));
        } else if tile.x % 16 == 0 || tile.y % 16 == 0 {
            terrain.edit(Edit::Wall(tile)).unwrap();
        }
    }
    let world = World::with(terrain, &WorldDef::default().doors(doors)).unwrap();
    let doors = world.doors().collect();
    (world, doors)
}

fn send(world: &mut World, def: AgentDef, order: Order) -> AgentId {
    let agent = world.add_agent(&def).unwrap();
    world.order(agent, &order).unwrap();
    agent
}

fn works(world: &mut World, ticks: usize) -> Vec<Work> {
    let step = |_| {
        world.step();
        world.work()
    };
    (0..ticks).map(step).collect()
}

fn plans(world: &mut World, ticks: usize) -> usize {
    works(world, ticks).iter().map(|work| work.plans).sum()
}

/// One guard in each room, who has walked across it.
fn guarded(adjust: impl Fn(AgentDef) -> AgentDef) -> (World, Vec<GateId>) {
    let (mut world, doors) = mansion(|_, door| door);
    for room in 0..64 {
        let (x, y) = (room % 8 * 16, room / 8 * 16);
        let def = adjust(AgentDef::new((x + 2, y + 2)).sight(12.0));
        send(&mut world, def, Order::go_to((x + 8, y + 8)));
    }
    assert_eq!(plans(&mut world, 20), 64);
    (world, doors)
}

#[test]
fn a_tick_in_which_nothing_changed_does_nothing_for_any_agent() {
    let kinds: [fn(AgentDef) -> AgentDef; 4] =
        [|it| it, |it| it.watched(true), |it| it.solid(true), |it| it.memory(5)];
    for kind in kinds {
        let (mut world, _) = guarded(kind);
        assert_eq!(works(&mut world, 700), [Work::default(); 700]);
    }
}

#[test]
fn a_group_that_has_settled_does_nothing_until_a_place_comes_free() {
    let mut world = field(30, 30, Moves::Eight);
    let join = |x| send(&mut world, AgentDef::new((x, 0)).solid(true), Order::go_to((15, 15)));
    let group: Vec<_> = (0..30).map(join).collect();
    assert_eq!(works(&mut world, 400)[200..], [Work::default(); 200]);
    let arrived = |world: &World| {
        group
            .iter()
            .copied()
            .find(|&it| world.agent(it).is_ok_and(|it| it.status == Status::Arrived))
    };
    world.remove_agent(arrived(&world).unwrap()).unwrap();
    assert_eq!(works(&mut world, 400)[200..], [Work::default(); 200]);
    assert!(arrived(&world).is_some());
}

#[test]
fn only_those_near_a_door_look_again_when_it_shuts() {
    let (mut world, doors) = guarded(|it| it);
    world.close(doors[50]).unwrap();
    let work = works(&mut world, 1)[0];
    assert!((2..=6).contains(&work.looks) && work.checks <= 6 && work.plans == 0, "{work:?}");
    assert_eq!(works(&mut world, 5)[1..], [Work::default(); 4]);
}

#[test]
fn an_edit_far_from_every_path_causes_no_plan() {
    let (mut world, _) = mansion(|_, door| door);
    for y in 1..16 {
        send(&mut world, AgentDef::new((2, y)).pace(0.125), Order::go_to((120, y)));
    }
    assert_eq!(plans(&mut world, 2), 15);
    world.edit_all(&[Edit::Wall((60, 100).into()), Edit::Dig((64, 110).into())]).unwrap();
    world.edit(Edit::Price((70, 70).into(), 9.0)).unwrap();
    assert_eq!(plans(&mut world, 100), 0);
    world.edit(Edit::Wall((64, 8).into())).unwrap();
    assert_eq!(plans(&mut world, 1), 15);
}

#[test]
fn an_object_that_jumps_over_every_path_causes_no_plan() {
    let mut world = field(200, 200, Moves::Eight);
    let ghost = world.add_object(&ObjectDef::disc((5, 5), 3.0)).unwrap();
    let fear = ProfileDef::default().layer(Layer::new(5.0).member(ghost, 1.0));
    let fear = world.add_profile(&fear).unwrap();
    for y in 90..110 {
        send(&mut world, AgentDef::new((50, y)).profile(fear), Order::go_to((150, y)));
    }
    assert_eq!(plans(&mut world, 2), 20);
    world.move_object(ghost, (195, 195)).unwrap();
    let mut twin = World::load(&world.save()).unwrap();
    assert_eq!(world.state_hash(), twin.state_hash());
    assert_eq!((plans(&mut world, 100), plans(&mut twin, 100)), (0, 0));
}

#[test]
fn a_shortcut_is_taken_by_all_but_not_in_one_tick() {
    let mut world = field(200, 100, Moves::Eight);
    let wall: Vec<Edit> = (0..99).map(|y| Edit::Wall((150, y).into())).collect();
    world.edit_all(&wall).unwrap();
    let walker = |nth| (AgentDef::new((nth % 10, nth / 10)).pace(0.25), Order::go_to((190, 5)));
    let agents: Vec<_> = (0..100).map(walker).map(|it| send(&mut world, it.0, it.1)).collect();
    assert_eq!(plans(&mut world, 2), 100);
    world.edit(Edit::Dig((150, 5).into())).unwrap();
    let works = works(&mut world, 70);
    assert!(works.iter().all(|work| work.plans <= 10), "{works:?}");
    assert!(agents.iter().all(|&it| world.agent(it).unwrap().remaining.to_f64() < 190.0));
}

/// The last room is behind two doors whose key lies inside. Eight more doors have keys about.
fn vault() -> World {
    let (mut world, _) = mansion(|nth, door| match nth {
        _ if nth % 13 == 3 && nth < 100 => door.state(GateState::Closed).key(Key(nth as u32 / 13)),
        _ => door,
    });
    for tile in [(112, 120), (120, 112)] {
        world.add_obstacle(&DoorDef::closed([tile])).unwrap();
    }
    (0..8).for_each(|nth| world.place_key(Key(nth), (4 + 16 * nth as i32, 36)).unwrap());
    world
}

#[test]
fn a_partial_path_does_not_try_every_set_of_keys() {
    let world = vault();
    let plan = |to| world.plan(&Query::new((2, 2), to).partial(true)).unwrap();
    for (goal, reason, gap) in [((64, 64), Reason::GoalBlocked, 1), ((120, 120), Reason::NoWay, 9)]
    {
        let plan = plan(goal);
        let end = *plan.tiles().last().unwrap();
        assert_eq!((plan.status(), plan.reason()), (PlanStatus::Partial, Some(reason)));
        assert_eq!((end.x - goal.0).abs().max((end.y - goal.1).abs()), gap);
        // There are some 500 ports, and 256 sets of keys.
        assert!(plan.expansions() < 20_000, "{}", plan.expansions());
    }
}

/// A world in which one agent's plan needs many ticks' budget.
fn with_large_plan() -> (World, AgentId) {
    let mut world = vault();
    world.set_plan_budget(Some(200)).unwrap();
    let def = AgentDef::new((2, 2)).perception(Perception::Omniscient);
    let large = send(&mut world, def, Order::go_to((120, 120)).partial(true));
    works(&mut world, 4);
    (world, large)
}

#[test]
fn nobody_starves_behind_a_large_plan_which_ends_too() {
    let (mut world, large) = with_large_plan();
    let small = send(&mut world, AgentDef::new((20, 20)), Order::go_to((28, 20)));
    works(&mut world, 9);
    assert_eq!(state(&world, small), (Status::Arrived, (28, 20)));
    assert_eq!(state(&world, large), (Status::Moving, (2, 2)));
    works(&mut world, 600);
    assert_eq!(state(&world, large).0, Status::Partial);
}

#[test]
fn a_large_plan_ends_in_the_same_tick_after_loading() {
    let (mut world, large) = with_large_plan();
    works(&mut world, 3);
    let mut twin = World::load(&world.save()).unwrap();
    for _ in 0..300 {
        [&mut world, &mut twin].into_iter().for_each(World::step);
        assert_eq!(world.state_hash(), twin.state_hash());
    }
    assert_ne!(state(&world, large).1, (2, 2));
}

/// For how many ticks in a row, at most, an agent with a new short trip in each waits for its plan.
fn longest_wait(world: &mut World, ticks: i32, mut between: impl FnMut(&mut World, i32)) -> i32 {
    let small = world.add_agent(&AgentDef::new((20, 20)).pace(0.0)).unwrap();
    let (mut wait, mut longest) = (0, 0);
    for tick in 0..ticks {
        between(world, tick);
        world.order(small, &Order::go_to((22 + tick % 2, 20))).unwrap();
        wait = if ticks_of(&play(world, 1, small), EventKind::Planned).is_empty() {
            wait + 1
        } else {
            0
        };
        longest = longest.max(wait);
    }
    longest
}

#[test]
fn nobody_starves_behind_a_large_plan_that_edits_keep_restarting() {
    let (mut world, large) = with_large_plan();
    world.set_plan_budget(Some(300)).unwrap();
    let wait = longest_wait(&mut world, 300, |world, tick| {
        world.edit(Edit::Price((100, 5).into(), (2 + tick % 2) as f32)).unwrap();
    });
    assert!(wait <= 1, "{wait}");
    assert_ne!(state(&world, large).1, (2, 2));
}

#[test]
fn long_flights_keep_to_the_budget_and_starve_nobody() {
    let mut world = field(200, 200, Moves::Eight);
    world.set_plan_budget(Some(1000)).unwrap();
    let wolf = world.add_agent(&AgentDef::new((100, 100))).unwrap();
    let sheep = |y| AgentDef::new((103, y)).perception(Perception::Omniscient);
    let flee = |y| send(&mut world, sheep(y), Order::flee(wolf).within(40));
    let flock: Vec<_> = (98..103).map(flee).collect();
    let wait = longest_wait(&mut world, 20, |_, _| {});
    let has_fled = |world: &World| flock.iter().filter(|&&it| state(world, it).1.0 != 103).count();
    assert!(wait <= 1 && (1..5).contains(&has_fled(&world)), "{wait}, {}", has_fled(&world));
    works(&mut world, 200);
    assert!(flock.iter().all(|&it| state(&world, it).0 == Status::Arrived));
}

#[test]
fn an_agent_plans_once_for_an_order_that_follows_a_large_plan() {
    let (mut world, large) = with_large_plan();
    world.set_plan_budget(Some(1000)).unwrap();
    world.plan_now(large).unwrap();
    world.order(large, &Order::go_to((5, 5))).unwrap();
    assert_eq!(plans(&mut world, 5), 1);
}
