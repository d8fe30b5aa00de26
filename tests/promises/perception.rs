//! An agent learns all that it has in sight, and nothing else.

use crate::checked::Checked;
use crate::dice::for_seeds;
use crate::generate;
use crate::oracle::{At, Gate, Object, Shape};
use crate::questions::sight;
use crate::stage::{Stage, at};
use beliefpath::{AgentDef, Knowledge, Source};

#[test]
fn an_agent_learns_what_is_in_its_cone_of_sight_and_nothing_else() {
    for_seeds(200, |dice| {
        let mut stage = Stage::new(dice, 70);
        (0..5).for_each(|_| stage.change(dice));
        let (eye, range) =
            (generate::floor(dice, &stage.level), dice.pick(&[0.0, 1.0, 5.0, 7.5, 40.0]));
        let (facing, angle) =
            (dice.pick(&[(1, 0), (-1, 1)]), dice.pick(&[360.0, 360.0, 180.0, 90.0]));
        let def = AgentDef::new(eye).sight(range).view_angle(angle);
        let agent = stage.world.add_agent(&def.facing([facing.0 as f32, facing.1 as f32])).unwrap();
        let spot = generate::near(dice, &stage.level, eye, 6);
        let other = stage.world.add_agent(&AgentDef::new(spot).watched(true)).unwrap();
        stage.world.set_clock(Some(77)).unwrap();
        stage.world.checked_step();
        let spotted: Vec<_> = stage
            .world
            .drain_events()
            .filter(|it| it.agent == agent)
            .filter_map(|it| it.other)
            .collect();

        let (world, sees) = (&stage.world, sight(&stage, Knowledge::Truth));
        let shape = Shape::Cone(range.into(), facing, angle.into());
        let cone = Object { at: eye, shape, fades: false, stopped_by_walls: false };
        let in_sight = |tile: At| cone.cover(&stage.level, tile) > 0.0 && sees(eye, tile);
        let beliefs = world.agent(agent).unwrap().beliefs;
        for (id, gate, _) in stage.gates.iter().chain(&stage.borders()) {
            let Ok(state) = world.gate_state(*id) else { continue };
            let seen = match gate {
                Gate::Door(door) => {
                    door.tiles.iter().any(|&tile| in_sight(tile))
                        || door.edges.iter().any(|it| in_sight(it.0) || in_sight(it.1))
                }
                Gate::Link(link) => in_sight(link.from) || in_sight(link.to),
                Gate::Border(portals) => portals.iter().any(|it| in_sight(it.0) || in_sight(it.1)),
            };
            let belief =
                world.belief(beliefs, *id).unwrap().map(|it| (it.state, it.time, it.source));
            assert_eq!(belief, seen.then_some((state, 77, Source::Seen)), "{gate:?} from {eye:?}");
        }
        for object in world.objects() {
            let real = world.object(object).unwrap();
            let wanted = (real.hidden && in_sight(at(real.at))).then_some((real.at, 77));
            assert_eq!(
                world.last_seen(beliefs, object).unwrap().map(|it| (it.at, it.time)),
                wanted
            );
        }
        assert_eq!(spotted, Vec::from_iter(in_sight(spot).then_some(other)));
        assert_eq!(world.sees(agent, spot), Ok(in_sight(spot)));
        let wanted = in_sight(spot).then_some((spot.into(), 77));
        assert_eq!(world.last_seen(beliefs, other).unwrap().map(|it| (it.at, it.time)), wanted);
    });
}
