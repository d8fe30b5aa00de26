//! Turning an engine's colliders into walls and fences. These calls need no world.

use super::args::{Buffer, Out, array};
use super::convert::FromC;
use super::declared::*;
use super::error::{Outcome, guard};
use super::registry::Registry;
use super::space;
use super::types::{SURVEY_KIND, bp_point3, bp_tile, to_tiles};
use crate::{Bounds, Contact, Probe, Survey};

/// Finds the walls and fences that stop a body where an engine's colliders do.
pub type bp_survey = u64;

static SURVEYS: Registry<Survey> = Registry::new("survey", SURVEY_KIND);

/// Begins to survey the `width` by `height` tiles from (x, y), for a body that is `body` tiles wide.
/// A tile is a wall if a collider touches the body in its middle, and an edge is a fence if one
/// touches it on its way across. A round body slides, so colliders may push it `slack` tiles aside:
/// usually 0.125, and 0 for a square one. To follow a change, survey three more tiles on each side
/// of it, and take the results for two more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_survey_create(
    space: *const bp_space,
    x: i32,
    y: i32,
    width: u32,
    height: u32,
    body: f32,
    slack: f32,
    survey: *mut bp_survey,
) -> bp_result {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (space, survey) = unsafe { (space::read(space)?, Out::new("survey", survey)?) };
        let bounds = Bounds::new((x, y), width, height)?;
        survey.set(SURVEYS.insert(Survey::with_slack(space, bounds, body, slack)?)?)
    })
}

/// Takes tiles for walls, whatever the colliders say.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_survey_add_walls(
    survey: bp_survey,
    tiles: *const bp_tile,
    count: u32,
) -> bp_result {
    change(survey, |survey| {
        // SAFETY: the caller keeps the rules for pointers.
        to_tiles(unsafe { array("tiles", tiles, count) }?).for_each(|tile| survey.add_wall(tile));
        Ok(())
    })
}

/// Adds `count` lines in the engine's space, each grown by `radius`. `ends` holds two positions for
/// each, and a line with the same two is a disc. If `solid`, they form closed rings whose insides
/// count too, and a ring inside another is a hole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_survey_add_lines(
    survey: bp_survey,
    ends: *const bp_point3,
    count: u32,
    radius: f32,
    solid: u32,
) -> bp_result {
    change(survey, |survey| {
        // SAFETY: the caller keeps the rules for pointers.
        let ends = unsafe { array("ends", ends, 2 * u64::from(count)) }?;
        let lines: Vec<_> = ends.as_chunks().0.iter().map(|line| line.map(Into::into)).collect();
        let add = if solid != 0 { Survey::add_outlines } else { Survey::add_lines };
        Ok(add(survey, &lines, radius)?)
    })
}

/// Gives the next `probe` to try with the engine's physics, if one is `left`. It is flat, and the
/// host adds the heights that its characters fill. Large ones come first, so open ground needs few.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_survey_probe(
    survey: bp_survey,
    probe: *mut bp_cuboid,
    left: *mut u32,
) -> bp_result {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (probe, left) = unsafe { (Out::new("probe", probe)?, Out::new("left", left)?) };
        let next = SURVEYS.read(survey, |survey| Ok(survey.probe()))?;
        if let Some(Probe { centre, right, down }) = next {
            let [centre, x, y, z] = [centre, right, down, [0.0; 3]].map(Into::into);
            probe.set(bp_cuboid { centre, x, y, z })?;
        }
        left.set(next.is_some())
    })
}

/// Says what is at the present probe. With none left, it does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn bp_survey_answer(survey: bp_survey, contact: bp_contact) -> bp_result {
    change(survey, |survey| {
        survey.answer(Contact::from_c("contact", contact)?);
        Ok(())
    })
}

/// The walls that have been found, row by row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_survey_get_walls(
    survey: bp_survey,
    tiles: *mut bp_tile,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let tiles = unsafe { Buffer::new("tiles", tiles, capacity, count) }?;
        SURVEYS.read(survey, |survey| tiles.fill(survey.walls()))
    })
}

/// The fences that have been found, row by row. Each has floor on both sides. A transparent one
/// only keeps diagonal steps off a post at its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_survey_get_fences(
    survey: bp_survey,
    fences: *mut bp_fence,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let fences = unsafe { Buffer::new("fences", fences, capacity, count) }?;
        SURVEYS.read(survey, |survey| fences.fill(survey.fences()))
    })
}

/// Frees a survey. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn bp_survey_destroy(survey: bp_survey) -> bp_result {
    guard(|| SURVEYS.remove(survey).map(drop))
}

fn change(survey: bp_survey, body: impl FnOnce(&mut Survey) -> Outcome) -> bp_result {
    guard(|| SURVEYS.write(survey, body))
}
