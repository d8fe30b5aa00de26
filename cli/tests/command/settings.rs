//! Every field of a def has a key in a scene, and the scene's player acts as the host.

use crate::{Desk, RING, event, fate, list, plan_costs, run, ticks_of};
use beliefpath::{
    AgentDef, Disposition, Drive, GateState, Mode, Perception, Source, Tile, Topic, World,
};
use serde_json::json;

const THIEF: &str = "[[agent]]\nname = \"thief\"\nat = [2, 2]\n";

/// The world that a scene leaves after `ticks`.
fn world(scene: &str, ticks: u32) -> World {
    let desk = Desk::with("a.toml", scene);
    desk.text(&format!("run a.toml --ticks {ticks} --save a.world"));
    World::load(&desk.read("a.world")).unwrap()
}

#[test]
fn every_field_of_an_agent_reaches_the_world() {
    let keys = r#"drive = "host"
perception = { regions = 2 }
view_angle = 90
facing = [0, 1]
beliefs = "watch"
memory = 50
min_memory = 5
forgets_early = true
max_plans = 7
mode = "fast"
disposition = "cautious"
surcharge = 3
watched = true
waits_at_gates = true
pace = 0.5
speed = 2
arrival_radius = 0.5
stray_distance = 3
solid = true
holds = true
patience = 9
user_data = 77"#;
    let world = world(&RING.replace("sight = 1", keys), 0);
    let def = world.agent_def(world.agents().next().unwrap()).unwrap();
    let wanted = AgentDef::new((0, 0))
        .drive(Drive::Host)
        .perception(Perception::Regions(2))
        .view_angle(90.0)
        .facing([0.0, 1.0])
        .beliefs(def.beliefs.unwrap())
        .memory(50)
        .min_memory(5)
        .forgets_early(true)
        .max_plans(7)
        .mode(Mode::Fast)
        .disposition(Disposition::Cautious)
        .surcharge(3.0)
        .watched(true)
        .waits_at_gates(true)
        .pace(0.5)
        .speed(2.0)
        .arrival_radius(0.5)
        .stray_distance(3.0)
        .solid(true)
        .holds(true)
        .patience(9)
        .user_data(77);
    assert_eq!(def, wanted);
}

#[test]
fn memory_is_unset_unless_given_and_may_be_unlimited() {
    for (key, memory) in [("", None), ("memory = \"unlimited\"", Some(AgentDef::UNLIMITED))] {
        let world = world(&format!("{RING}{key}"), 0);
        let def = world.agent_def(world.agents().next().unwrap()).unwrap();
        assert_eq!((def.memory, def.max_plans), (memory, 0));
    }
}

#[test]
fn a_rust_name_means_the_same_as_its_short_form() {
    let pairs = [
        ("exact = true", "mode = \"exact\""),
        ("[[door]]", "[[doors]]"),
        ("open = false", "state = \"closed\""),
        ("sight = 1", "perception = { sight = 1 }"),
        ("sight = 1", "perception = \"sight\"\nsight = 1"),
    ];
    for (short, long) in pairs {
        assert_eq!(run(&RING.replace(short, long)), run(RING), "{long}");
    }
}

#[test]
fn the_worlds_own_settings_reach_it() {
    let keys = "origin = [10, 0]\ncell_size = [2, -2]\nthreads = 2\ncache_bytes = 4096\n\
                partition = { labels = [0,0,0,1,1, 0,0,0,1,1, 0,0,0,1,1] }\n";
    let world = world(&format!("{keys}{RING}"), 0);
    assert_eq!((world.position_of((1, 0)), world.region_count()), ([13.0, -1.0], 2));

    let second = "[[agent]]\nname = \"second\"\nat = [0, 2]\ngoal = [4, 0]\n";
    let planned = |top| ticks_of(&run(&format!("{top}\n{RING}{second}")), "planned")[1];
    assert!(planned("plan_budget = \"unlimited\"") == 0 && planned("plan_budget = 1") > 0);
}

#[test]
fn a_named_border_closes_as_a_door_does() {
    let top = "closable_borders = true\npartition = { labels = [0,0,0,1,1, 0,0,0,1,1, 0,0,0,1,1] }";
    let border = "[[border]]\nname = \"arch\"\nfrom = [2, 0]\nto = [3, 0]\n";
    let ring = RING.replace("open = false", "").replace("sight = 1", "omniscient = true");
    let scene = format!("{top}\n{ring}{border}{}", event(0, "close = \"arch\""));
    assert_eq!(fate(&run(&scene), "guard"), ("arrived".into(), 8.0));
    let desk = Desk::with("a.toml", scene.replace("closable_borders = true", ""));
    desk.refuses("run a.toml", &["line 29", "closable_borders"]);
}

#[test]
fn each_area_covers_its_own_tiles() {
    let areas = [
        ("{ disc = { radius = 1 } }", 3.0),
        ("{ rectangle = { half_width = 2, half_height = 0 } }", 4.0),
        ("{ cone = { radius = 2, facing = [1, 0], angle = 90 } }", 3.0),
        ("{ weights = { width = 3, height = 1, weights = [2, 0, 5] } }", 7.0),
    ];
    for (area, extra) in areas {
        let scene = format!(
            "[map]\nrows = \".....\"\n[[object]]\nname = \"rat\"\nat = [2, 0]\narea = {area}\n\
             [[profile]]\nname = \"p\"\nlayers = [{{ members = {{ rat = 1 }} }}]\n\
             [[agent]]\nname = \"a\"\nat = [0, 0]\ngoal = [4, 0]\nprofile = \"p\""
        );
        assert_eq!(plan_costs(&run(&scene)["agents"]["a"]), [4.0 + extra], "{area}");
    }
}

#[test]
fn send_takes_any_order_and_falls_back_on_the_agents_own() {
    let cases = [
        ("", "goals = [[4, 2], [0, 2]]", "arrived", 2.0),
        ("", "chase = \"thief\"", "arrived", 4.0),
        ("", "flee = \"thief\", within = 2", "arrived", 0.0),
        ("", "goal = [1, 1], partial = true", "partial", 1.0),
        ("", "within = 3", "arrived", 1.0),
        ("", "goal = [2, 2], within = 4, through_walls = true", "arrived", 0.0),
        ("within = 1", "goal = [0, 2]", "arrived", 1.0),
        ("within = 1", "goal = [0, 2], within = 0", "arrived", 2.0),
    ];
    for (own, keys, status, cost) in cases {
        let ring = RING.replace("sight = 1", "omniscient = true").replace("open = false", "");
        let send = event(0, &format!("send = {{ agent = \"guard\", {keys} }}"));
        let run = run(&format!("{ring}{own}\n{THIEF}{send}"));
        assert_eq!(fate(&run, "guard"), (status.into(), cost), "{keys}");
    }
}

#[test]
fn each_event_changes_what_the_guard_walks() {
    let cases = [
        (
            0,
            "believe = { agent = \"guard\", gate = \"north\", state = \"closed\" }",
            "arrived",
            8.0,
        ),
        (0, "perceive = { agent = \"guard\", gate = \"north\" }", "arrived", 8.0),
        (1, "stop = \"guard\"", "idle", 1.0),
        (1, "warp = { agent = \"guard\", to = [4, 2] }", "arrived", 3.0),
        (0, "price = { tiles = [[2, 2]], to = 5 }", "arrived", 14.0),
        (0, "block = { name = \"box\", tiles = [[2, 2]], open_cost = 2 }", "arrived", 12.0),
        (0, "block = { name = \"box\", tiles = [[2, 2]], open = true }", "arrived", 10.0),
    ];
    for (tick, action, status, cost) in cases {
        let run = run(&format!("{RING}{}", event(tick, action)));
        assert_eq!(fate(&run, "guard"), (status.into(), cost), "{action}");
    }
}

#[test]
fn an_event_changes_the_kind_of_tiles() {
    let class = "class = \"cat\"\n[[class]]\nname = \"cat\"\nfactors = { water = 5 }\n";
    let flood = event(0, "kind = { tiles = [[2, 2]], to = \"water\" }");
    let drain = event(1, "kind = { tiles = [[2, 2]] }");
    assert_eq!(fate(&run(&format!("{RING}{class}{flood}")), "guard").1, 14.0);
    assert_eq!(fate(&run(&format!("{RING}{class}{flood}{drain}")), "guard").1, 10.0);
}

#[test]
fn a_belief_may_be_planted_as_of_an_earlier_tick() {
    let plant = "believe = { agent = \"guard\", gate = \"north\", state = \"open\", as_of = 15 }";
    let world = world(&format!("{RING}{}", event(20, plant)).replace("goal = [4, 0]", ""), 21);
    let guard = world.agent(world.agents().next().unwrap()).unwrap();
    let belief = world.belief(guard.beliefs, world.doors().next().unwrap()).unwrap();
    assert_eq!(belief.map(|it| it.time), Some(15));
}

#[test]
fn a_planted_sighting_sends_a_chaser_to_look() {
    let believe = event(0, "believe = { agent = \"guard\", other = \"thief\", at = [1, 0] }");
    let scene = format!("{}{THIEF}{believe}", RING.replace("goal = [4, 0]", "chase = \"thief\""));
    let run = run(&scene.replace("sight = 1", "sight = 0"));
    assert_eq!(fate(&run, "guard"), ("lost".into(), 1.0));
}

#[test]
fn the_clock_stamps_beliefs_and_events_drop_them() {
    let plant = event(2, "believe = { agent = \"guard\", gate = \"north\", state = \"open\" }");
    let belief = |top: &str, rest: &str| {
        let ring = RING.replace("goal = [4, 0]\n", "");
        let world =
            world(&format!("{top}\n{ring}{rest}\n{plant}{}", event(9, "note = \"end\"")), 10);
        let guard = world.agent(world.agents().next().unwrap()).unwrap();
        let belief = world.belief(guard.beliefs, world.doors().next().unwrap()).unwrap();
        belief.map(|it| (it.state, it.time, it.source))
    };
    let planted = |time| Some((GateState::Open, time, Source::Planted));
    assert_eq!(belief("", ""), planted(2));
    assert_eq!(belief("clock_rate = 16", ""), planted(32));
    assert_eq!(belief("clock_rate = 16", &event(1, "clock = 500")), planted(516));
    assert_eq!(belief("", "lifetime = 3"), None);
    assert_eq!(belief("", &event(3, "lifetime = { agent = \"guard\", to = 3 }")), None);
    assert_eq!(belief("", &event(3, "forget = { agent = \"guard\" }")), None);
    assert_eq!(belief("", &event(3, "forget = { agent = \"guard\", gate = \"north\" }")), None);
}

#[test]
fn an_agent_tells_of_one_thing_and_is_turned() {
    let events = [
        "perceive = { agent = \"thief\", gate = \"north\" }",
        "believe = { agent = \"thief\", other = \"guard\", at = [4, 2] }",
        "tell = { from = \"thief\", to = \"fence\", other = \"guard\" }",
        "face = { agent = \"fence\", facing = [0, -1] }",
    ];
    let fence = "[[agent]]\nname = \"fence\"\nat = [4, 2]\nperception = \"host\"\n";
    let world =
        world(&format!("{RING}{THIEF}{fence}{}", events.map(|it| event(0, it)).concat()), 1);
    let agents: Vec<_> = world.agents().collect();
    let fence = world.agent(agents[2]).unwrap();
    let seen = world.last_seen(fence.beliefs, Topic::Agent(agents[0])).unwrap().unwrap();
    assert_eq!((seen.at, fence.facing), (Tile::new(4, 2), [0.0, -1.0]));
    assert_eq!(world.beliefs(fence.beliefs).unwrap().count(), 0);
}

#[test]
fn the_player_moves_an_agent_that_has_the_hosts_drive() {
    let arrival = |top: &str, keys: &str| {
        let ring = RING.replace("open = false", "");
        ticks_of(&run(&format!("{top}\n{ring}drive = \"host\"\n{keys}")), "arrived")
    };
    assert_eq!(arrival("", ""), [3]);
    assert_eq!(arrival("", "speed = 2"), [7]);
    assert_eq!(arrival("dt = 0.5", ""), [1]);
    assert_eq!(arrival("", "speed = 0\nmoved_by = \"step_agent\""), [3]);
    let put = |x: u32| {
        event(x * 5, &format!("set_position = {{ agent = \"guard\", to = [{x}.5, 0.5] }}"))
    };
    assert_eq!(
        arrival("", &format!("moved_by = \"events\"\n{}", [1, 2, 3, 4].map(put).concat())),
        [20]
    );
}

#[test]
fn an_agent_waits_at_a_gate_for_a_tick_or_for_its_event() {
    let scene =
        RING.replace("open = false", "open = false\nopen_cost = 1") + "waits_at_gates = true\n";
    let (soon, late) = (run(&scene), run(&(scene.clone() + &event(9, "resume = \"guard\""))));
    assert_eq!((ticks_of(&soon, "waiting"), ticks_of(&soon, "opened")), (vec![1], vec![2]));
    assert_eq!((ticks_of(&late, "waiting"), ticks_of(&late, "opened")), (vec![1], vec![9]));
}

#[test]
fn things_that_share_their_user_data_keep_their_names_across_a_save() {
    let ring = RING.replace("open = false", "open = false\nuser_data = 0");
    let block = event(0, "block = { name = \"box\", tiles = [[2, 2]], user_data = 0 }");
    let scene = format!(
        "clock_rate = 3\n{ring}user_data = 0\ndrive = \"host\"\nspeed = 3\n{block}{}",
        event(12, "remove = \"box\"")
    );
    let desk = Desk::with("a.toml", scene);
    let whole = desk.json("run a.toml");
    let gates = list(&whole["events"]).iter().filter_map(|it| it["gate"].as_str());
    assert_eq!(gates.collect::<Vec<_>>(), ["north", "box"]);
    assert_eq!(whole["agents"]["guard"]["user_data"], json!(0));
    for tick in [1, 4, 13] {
        desk.text(&format!("run a.toml --ticks {tick} --save half"));
        assert_eq!(desk.json("run a.toml --resume half")["state_hash"], whole["state_hash"]);
    }
}

#[test]
fn contradictions_and_bad_settings_are_refused_before_the_first_tick() {
    let late = |action| event(5000, action);
    let cases: &[(String, &[&str])] = &[
        ("perception = \"host\"".into(), &["line 21", "`perception`", "contradicts `sight`"]),
        ("perception = { sigth = 1 }".into(), &["line 21", "did you mean `sight`"]),
        ("exact = true\nmode = \"fast\"".into(), &["line 22", "contradicts `exact`"]),
        ("team = \"a\"\nbeliefs = \"b\"".into(), &["line 22", "contradicts `team`"]),
        ("memory = \"forever\"".into(), &["line 21", "`unlimited`"]),
        ("memory = -1".into(), &["line 21", "0 or more", "unlimited"]),
        ("max_plans = 0".into(), &["line 21", "at least 1"]),
        ("[[links]]\nfrom = [0, 0]\nto = [9, 9]".into(), &["line 23", "off the map"]),
        ("facing = [1]".into(), &["line 21", "two numbers"]),
        ("view_angle = 400".into(), &["guard", "angle"]),
        ("moved_by = \"events\"".into(), &["line 21", "drive"]),
        ("[[object]]\nname = \"rat\"\nat = [0, 0]".into(), &["line 21", "`radius` or an `area`"]),
        ("[[border]]\nname = \"b\"\nfrom = [0, 0]\nto = [1, 0]".into(), &["line 21", "no border"]),
        (
            "[[link]]\nfrom = [0, 0]\nto = [4, 0]\nopen = true\nstate = \"closed\"".into(),
            &["line 25", "contradicts `open`"],
        ),
        (late("send = { agent = \"guard\", chase = \"guard\" }"), &["line 23", "chase itself"]),
        (late("send = { agent = \"guard\", goal = [9, 9] }"), &["line 23", "off the map"]),
        (late("set_position = { agent = \"guard\", to = [1, 1] }"), &["line 23", "host's drive"]),
        (late("believe = { agent = \"guard\", gate = \"north\" }"), &["line 23", "`state`"]),
        (late("perceive = { agent = \"guard\", gate = \"nort\" }"), &["line 23", "`north`"]),
        (late("stop = \"gaurd\""), &["line 23", "did you mean `guard`"]),
        (
            late("block = { name = \"b\", tiles = [[0, 2]], assumed = \"closed\" }"),
            &["line 23", "cannot be assumed closed"],
        ),
    ];
    for (keys, words) in cases {
        Desk::with("bad.toml", format!("{RING}{keys}")).refuses("run bad.toml --ticks 0", words);
    }
    for top in
        ["dt = -1", "cell_size = [0, 1]", "plan_budget = 0", "threads = 0", "mode = \"fast\""]
    {
        Desk::with("bad.toml", format!("{top}\n{RING}")).refuses("run bad.toml", &["line 1:"]);
    }
}
