//! Promise 9: a tick costs what changed in it. These count work, and never time.

use super::stage::{Scope, Stage};
use super::{AgentDef, Order, World};
use crate::dice::for_seeds;
use crate::support::rect;
use beliefpath::{AreaDef, Drive, GateState, Mesh, MeshDoorDef, Perception, Status, Volume, Work};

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

#[test]
fn once_all_have_stopped_a_tick_does_nothing_for_anyone() {
    for_seeds(40, |dice| {
        let mut stage = Stage::furnished(dice, 48, Scope::Wild);
        for _ in 0..6 {
            let def = stage.agent_def(dice).waits_at_gates(false).memory(AgentDef::UNLIMITED);
            let mut def = def.watched(dice.one_in(2));
            def.min_memory = None;
            let agent = stage.world.add_agent(&def).unwrap();
            stage.world.order(agent, &stage.errand(dice)).unwrap();
        }
        let is_quiet = (0..100).any(|_| works(&mut stage.world, 300) == [Work::default(); 300]);
        assert!(is_quiet, "{:?}", stage.world.work());
    });
}

#[test]
fn a_change_far_from_every_path_makes_nobody_plan_or_look() {
    for_seeds(40, |dice| {
        let mut stage = Stage::bare(dice, 56, Scope::Plain);
        let [low, high] = stage.world.mesh().bounds();
        let (x, side) = (high.x + stage.length(dice, &[100.0]), stage.length(dice, &[8.0]));
        let (a, b) = ([x, low.z], [x + side, low.z + side]);
        let (space, island) =
            (Volume::rect(a, b), Mesh::from_outlines(&[rect(a, b)], &[], 0.0).unwrap());
        stage.world.replace_mesh(&space, &island).unwrap();
        // Nobody looks round in a world without a secret, so the first makes all of them look once.
        stage.world.add_door(&MeshDoorDef::new(space.clone())).unwrap();
        for _ in 0..10 {
            let def = AgentDef::new(stage.clear_point(dice)).sight(side).drive(Drive::Host);
            let agent = stage.world.add_agent(&def).unwrap();
            stage.world.order(agent, &Order::go_to(stage.clear_point(dice))).unwrap();
            stage.world.step();
            // One that knows no way has reason to hope after any edit.
            if stage.world.agent(agent).unwrap().status != Status::Moving {
                stage.world.remove_agent(agent).unwrap();
            }
        }
        let world = &mut stage.world;
        works(world, 5);
        let door =
            MeshDoorDef::new(Volume::rect(a, [x + side / 2.0, b[1]])).state(GateState::Closed);
        let gate = world.add_door(&door).unwrap();
        world.add_obstacle(&door).and_then(|_| world.open(gate)).unwrap();
        world.add_area(&AreaDef::new(space.clone()).price(3.0)).unwrap();
        world.replace_mesh(&space, &island).unwrap();
        let works = works(world, 100);
        assert!(works.iter().all(|work| work.plans + work.looks == 0), "{works:?}");
    });
}

#[test]
fn a_budget_spreads_the_plans_and_starves_nobody() {
    for_seeds(20, |dice| {
        let mut stage = Stage::furnished(dice, 80, Scope::Plain);
        let budget = dice.pick(&[40, 200]);
        stage.world.set_plan_budget(Some(budget)).unwrap();
        for _ in 0..60 {
            let def = AgentDef::new(stage.clear_point(dice)).perception(Perception::Omniscient);
            let agent = stage.world.add_agent(&def.drive(Drive::Host)).unwrap();
            stage.world.order(agent, &stage.errand(dice)).unwrap();
        }
        let world = &mut stage.world;
        let efforts = |world: &World| {
            world.agents().map(|it| world.agent(it).unwrap().effort).collect::<Vec<_>>()
        };
        let all_have_planned = (1..20_000).any(|tick| {
            world.step();
            let spent: u64 = efforts(world).iter().map(|it| it.expansions).sum();
            assert!(spent <= 2 * budget * tick, "{spent} expansions in {tick} ticks of {budget}");
            efforts(world).iter().all(|it| it.plans > 0)
        });
        assert!(all_have_planned);
    });
}

#[test]
fn a_shortcut_is_taken_by_all_but_not_in_one_tick() {
    let sides = [rect([0.0, 0.0], [150.0, 100.0]), rect([152.0, 0.0], [200.0, 100.0])];
    let halls = [&sides[..], &[rect([150.0, 98.0], [152.0, 100.0])]].concat();
    let mut world = World::new(Mesh::from_outlines(&halls, &[], 0.0).unwrap());
    for nth in 0..100 {
        let def = AgentDef::new([(nth % 10) as f32, (nth / 10) as f32]).pace(0.25);
        let agent = world.add_agent(&def).unwrap();
        world.order(agent, &Order::go_to([190.0, 5.0])).unwrap();
    }
    assert_eq!(plans(&mut world, 2), 100);
    let (a, b) = ([150.0, 4.0], [152.0, 6.0]);
    let gap = Mesh::from_outlines(&[rect(a, b)], &[], 0.0).unwrap();
    world.replace_mesh(&Volume::rect(a, b), &gap).unwrap();
    let works = works(&mut world, 70);
    assert!(works.iter().all(|work| work.plans <= 15), "{works:?}");
    assert!(world.agents().all(|it| world.agent(it).unwrap().remaining.to_f64() < 190.0));
}
