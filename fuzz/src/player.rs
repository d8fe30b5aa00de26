//! Plays a game through the C ABI, as the fuzzer's bytes say, and checks what must always hold: a
//! refused call changes nothing and says why, and a saved world goes on as the original does.

use crate::calls::{self, Call};
use crate::mesh_calls;
use crate::mesh_defs::SIDE;
use beliefpath::ffi::mesh::{searches::*, source::*, world::*};
use crate::defs::ROWS;
use crate::wild::Wild;
use beliefpath::ffi::{
    builds::*, calls::*, declared::*, error::*, searches::*, survey::*, testbed::*, types::*,
    world::*,
};
use std::mem::MaybeUninit;
use std::ptr;

/// Owns a world, and whatever else its calls make.
pub struct Player<'a> {
    wild: Wild<'a>,
    /// Whether to print each call, for `FUZZ_TRACE=1`.
    traces: bool,
    on_mesh: bool,
}

fn last_error() -> String {
    let (mut text, mut count) = ([0_u8; BP_MAX_ERROR_TEXT as usize], 0);
    // SAFETY: the pointers are to locals, and the capacity is true.
    let code = unsafe { bp_last_error(text.as_mut_ptr().cast(), BP_MAX_ERROR_TEXT, &mut count) };
    assert_eq!(code, BP_OK);
    String::from_utf8(text[..count as usize - 1].to_vec()).expect("messages are UTF-8")
}

fn hash(world: bp_world) -> u64 {
    let mut hash = 0;
    // SAFETY: the pointer is to a local.
    assert_eq!(unsafe { bp_world_state_hash(world, &mut hash) }, BP_OK);
    hash
}

/// The bytes that `save` writes, given a buffer, its capacity and the place for a count.
fn saved(save: impl Fn(*mut u8, u64, *mut u64) -> bp_result) -> Vec<u8> {
    let mut size = 0;
    assert_eq!(save(ptr::null_mut(), 0, &mut size), BP_ERROR_BUFFER_TOO_SMALL);
    let mut bytes = vec![0; size as usize];
    assert_eq!(save(bytes.as_mut_ptr(), size, &mut size), BP_OK);
    bytes
}

fn load(save: &[u8]) -> Result<bp_world, String> {
    let mut world = 0;
    // SAFETY: the size is the slice's, and the other pointer is to a local.
    let code = unsafe { bp_world_load(save.as_ptr(), save.len() as u64, &mut world) };
    if code == BP_OK { Ok(world) } else { Err(last_error()) }
}

impl<'a> Player<'a> {
    /// A player with no world yet.
    fn new(script: &'a [u8]) -> Self {
        assert!(beliefpath::ffi::bp_abi_version() >= 1);
        Self { wild: Wild::new(script), traces: std::env::var_os("FUZZ_TRACE").is_some(), on_mesh: false }
    }

    /// Builds and furnishes the world that `script` begins with, unless that is refused.
    pub fn build(script: &'a [u8]) -> Option<Self> {
        let (mut player, mut world) = (Self::new(script), 0);
        let wild = &mut player.wild;
        // SAFETY: `Wild` lends only pointers that keep the header's rules.
        unsafe {
            let (sort, mut build, mut tasks) = (wild.byte(), 0, 0);
            if sort >= 250 {
                bp_world_from_text(wild.text(&ROWS).0, wild.def(Wild::world_def), &mut world);
            } else if sort >= 160 {
                let ((_, make), holes) = (wild.pick(mesh_calls::SOURCES), wild.below(4));
                make(wild, 0, holes);
                bp_mesh_world_create(wild.mesh, wild.def(Wild::mesh_world_def), &mut world);
            } else if sort >= 40 {
                bp_world_create(wild.def(Wild::terrain_def), wild.def(Wild::world_def), &mut world);
            } else {
                let (terrain, def) = (wild.def(Wild::terrain_def), wild.def(Wild::world_def));
                bp_build_begin(terrain, def, &mut build, &mut tasks);
                (0..wild.below(3)).for_each(|_| _ = bp_build_run_task(build, wild.choice(2)));
                bp_build_finish(wild.handle(build), &mut world);
                bp_build_destroy(build);
            }
        };
        if player.traces && world == 0 {
            eprintln!("{}", last_error());
        }
        player.take_up(world)?;
        let [setup, play, ..] = player.calls();
        setup.iter().chain(play[..2].iter().cycle().take(6)).for_each(|call| player.call(call));
        Some(player)
    }

    /// Loads a world, unless the save is refused.
    pub fn load(save: &[u8], script: &'a [u8]) -> Option<Self> {
        let mut player = Self::new(script);
        player.take_up(load(save).ok()?).map(|()| player)
    }

    /// Loads a belief set, and gives it to an agent.
    pub fn load_beliefs(&mut self, save: &[u8]) {
        let (world, before, mut beliefs) = (self.wild.world, hash(self.wild.world), 0);
        // SAFETY: the size is the slice's, and the other pointer is to a local.
        match unsafe { bp_beliefs_load(world, save.as_ptr(), save.len() as u64, &mut beliefs) } {
            BP_OK => {
                bp_agent_set_beliefs(world, self.wild.agent(), beliefs);
            }
            _ => assert_eq!(hash(world), before, "a refused belief set changed the world"),
        }
    }

    /// The world's save.
    pub fn save(&self) -> Vec<u8> {
        // SAFETY: `saved` gives a true capacity.
        saved(|bytes, room, count| unsafe { bp_world_save(self.wild.world, bytes, room, count) })
    }

    /// The save of the last belief set, or nothing.
    pub fn save_beliefs(&self) -> Vec<u8> {
        let Some(&set) = self.wild.list(BP_LIST_BELIEFS).last() else { return Vec::new() };
        // SAFETY: `saved` gives a true capacity.
        saved(|to, room, count| unsafe { bp_beliefs_save(self.wild.world, set, to, room, count) })
    }

    /// Makes calls until the script ends, and then checks the world's save.
    pub fn play(&mut self) {
        while !self.wild.is_spent() {
            let [setup, play, own, others] = self.calls();
            let calls = match self.wild.byte() {
                0..80 => play,
                80..100 => setup,
                100..248 if !self.on_mesh => own,
                100..180 => own,
                180..252 => others,
                _ => {
                    self.change_worlds();
                    continue;
                }
            };
            let call = self.wild.pick(calls);
            self.call(&call);
        }
        self.check_save();
    }

    /// Checks that the world's save loads, and that both worlds take the same steps.
    pub fn check_save(&mut self) {
        let world = self.wild.world;
        assert_eq!(bp_world_step(world), BP_OK);
        let twin = load(&self.save()).expect("a world loads its own save");
        for tick in 0..3 {
            assert_eq!(hash(twin), hash(world), "a loaded world differs after {tick} ticks");
            assert_eq!([bp_world_step(world), bp_world_step(twin)], [BP_OK; 2]);
        }
        assert_eq!(bp_world_destroy(twin), BP_OK);
    }

    /// What fills this ground's world, keeps its game going and does the rest, and then the rest of
    /// the other ground's calls. Those that serve both are among the calls for tiles.
    fn calls(&self) -> [&'static [Call]; 4] {
        match self.on_mesh {
            true => [mesh_calls::SETUP, mesh_calls::PLAY, mesh_calls::OTHERS, calls::OTHERS],
            false => [calls::SETUP, calls::PLAY, calls::OTHERS, mesh_calls::OTHERS],
        }
    }

    fn call(&mut self, &(name, call): &Call) {
        let (room, len) = (self.wild.pick(&[400, 400, 0, 1, 7]), self.wild.below(4));
        let before = hash(self.wild.world);
        if self.traces {
            eprintln!("{name}");
        }
        let code = call(&mut self.wild, room, len);
        self.wild.memory.release(name);
        assert!((BP_OK..BP_ERROR_PANIC).contains(&code), "{name} gave {code}: {}", last_error());
        if code != BP_OK && name != "bp_last_error" {
            let why = last_error();
            assert!(!why.is_empty(), "{name} was refused without a cause");
            assert_eq!(hash(self.wild.world), before, "{name} changed the world, yet said: {why}");
            if self.traces {
                eprintln!("    {why}");
            }
        }
    }

    /// Goes on with a copy of the world or of the testbed's, or with a copy of a belief set.
    fn change_worlds(&mut self) {
        let mut copy = 0;
        match self.wild.below(4) {
            0 => copy = load(&self.save()).expect("a world loads its own save"),
            // SAFETY: the pointer is to a local.
            1 => assert_eq!(unsafe { bp_world_clone(self.wild.world, &mut copy) }, BP_OK),
            // SAFETY: the pointer is to a local.
            2 => _ = unsafe { bp_testbed_clone_world(self.wild.testbed, &mut copy) },
            _ => self.load_beliefs(&self.save_beliefs()),
        }
        self.take_up(copy);
    }

    /// Puts `world` in play in place of the last, unless it is null.
    fn take_up(&mut self, world: bp_world) -> Option<()> {
        let mut info = MaybeUninit::uninit();
        // SAFETY: the pointer is to a local, which the call fills if it succeeds.
        let info = unsafe {
            (bp_world_get(world, info.as_mut_ptr()) == BP_OK).then(|| info.assume_init())?
        };
        self.on_mesh = info.ground == BP_GROUND_MESH;
        let (width, height) = if self.on_mesh { (SIDE, SIDE) } else { (info.width, info.height) };
        self.wild.bounds = (info.origin, width, height);
        assert_eq!(bp_world_destroy(std::mem::replace(&mut self.wild.world, world)), BP_OK);
        Some(())
    }
}

impl Drop for Player<'_> {
    fn drop(&mut self) {
        bp_world_destroy(self.wild.world);
        bp_search_destroy(self.wild.search);
        bp_mesh_destroy(self.wild.mesh);
        bp_mesh_search_destroy(self.wild.mesh_search);
        bp_survey_destroy(self.wild.survey);
        bp_testbed_destroy(self.wild.testbed);
    }
}
