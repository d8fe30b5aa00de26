//! Random changes during play, made to the world and to the oracle's copy alike.

use super::defs::{self, spot};
use super::generate;
use super::stage::{Scope, Stage, state};
use crate::dice::Dice;
use beliefpath::{GateId, Key, ObjectId, Topic, Volume};

impl Stage {
    /// Any change.
    pub fn change(&mut self, dice: &mut Dice) {
        match dice.below(5) {
            0 | 1 => self.change_common(dice),
            2 | 3 => self.change_truth(dice),
            _ => self.change_beliefs(dice),
        }
    }

    /// A change that everyone knows of at once.
    pub fn change_common(&mut self, dice: &mut Dice) {
        match dice.below(13) {
            0 | 1 => self.add_door(dice),
            2 => self.add_link(dice),
            3 if !self.links.is_empty() => {
                self.world.remove_gate(self.links.remove(dice.below(self.links.len())).0).unwrap();
            }
            4 => self.place_key(dice),
            5 if !self.keys.is_empty() => {
                let (key, _) = dice.pick(&self.keys);
                self.world.remove_key(Key(key)).unwrap();
                self.keys.retain(|it| it.0 != key);
            }
            6 => self.add_area(dice),
            7 if !self.areas.is_empty() => {
                self.world.remove_area(self.areas.remove(dice.below(self.areas.len())).0).unwrap();
            }
            8 | 9 => self.change_object(dice, false),
            10 if !self.profiles.is_empty() => {
                let (nth, alpha) = (dice.below(self.profiles.len()), dice.pick(&[0.0, 0.5, 3.0]));
                self.profiles[nth].1.alpha = alpha;
                self.world.set_alpha(self.profiles[nth].0, alpha).unwrap();
            }
            _ => self.replace_plot(dice),
        }
    }

    /// A change that only those who perceive it know of.
    pub fn change_truth(&mut self, dice: &mut Dice) {
        match dice.below(8) {
            0 | 1 => self.add_obstacle(dice),
            2 => {
                let doors: Vec<_> = self.world.doors().chain(self.world.obstacles()).collect();
                dice.pick_any(&doors).inspect(|&door| self.world.remove_gate(door).unwrap());
            }
            3 => self.change_object(dice, true),
            _ => self.flip_gate(dice),
        }
    }

    fn change_beliefs(&mut self, dice: &mut Dice) {
        let [set, other] = [(); 2].map(|()| dice.pick(&self.belief_sets));
        match (dice.below(8), self.any_gate(dice)) {
            (0, _) => _ = self.world.share(other, set).unwrap(),
            (1, Some(gate)) => self.world.forget(set, Topic::Gate(gate)).unwrap(),
            (2, _) if dice.one_in(4) => self.world.forget_all(set).unwrap(),
            _ => self.plant_belief(dice),
        }
    }

    fn change_object(&mut self, dice: &mut Dice, hidden: bool) {
        let Some(object) = self.any_object(dice, hidden) else { return };
        match dice.one_in(4) {
            true => self.world.remove_object(object).unwrap(),
            false => self.world.move_object(object, generate::floor(dice, &self.level)).unwrap(),
        }
    }

    pub fn flip_gate(&mut self, dice: &mut Dice) {
        self.any_gate(dice).inspect(|&gate| self.world.set_gate_state(gate, state(dice)).unwrap());
    }

    pub fn plant_belief(&mut self, dice: &mut Dice) {
        let (set, at) = (dice.pick(&self.belief_sets), generate::floor(dice, &self.level));
        let planted = match (dice.below(6), self.any_gate(dice), self.any_object(dice, true)) {
            (0, _, Some(object)) => self.world.observe(set, Topic::Object(object)),
            (1, _, Some(object)) => self.world.believe_at(set, object, at),
            (2 | 3, Some(gate), _) => self.world.observe(set, Topic::Gate(gate)),
            (_, Some(gate), _) => self.world.believe(set, gate, state(dice)),
            _ => Ok(()),
        };
        planted.unwrap();
    }

    fn any_gate(&self, dice: &mut Dice) -> Option<GateId> {
        dice.pick_any(&self.world.gates().collect::<Vec<_>>())
    }

    pub fn any_object(&self, dice: &mut Dice, hidden: bool) -> Option<ObjectId> {
        let fits = |&object: &ObjectId| self.world.object(object).unwrap().hidden == hidden;
        dice.pick_any(&self.world.objects().filter(fits).collect::<Vec<_>>())
    }

    /// Builds on an empty plot, or builds one anew, perhaps as only half of it. Only on a wild stage
    /// does that take the ground from under a key or a link.
    pub fn replace_plot(&mut self, dice: &mut Dice) {
        let (plot, mut level) = (dice.below(self.estate.plots.len()), self.level.clone());
        level.faces.retain(|face| face.plot != Some(plot));
        let kept = level.faces.len();
        self.estate.fill(dice, &mut level, plot);
        level.join();
        let ends = self.links.iter().flat_map(|it| [it.1.from, it.1.to].map(spot));
        let mut things = ends.chain(self.keys.iter().map(|it| it.1));
        if self.scope != Scope::Wild && things.any(|it| level.place(it).is_none()) {
            return;
        }
        let ring: Vec<_> = self.estate.plots[plot].iter().map(|&it| level.vertices[it]).collect();
        let corners =
            [0, ring.len() / 2 - 1, ring.len() / 2, ring.len() - 1].map(|nth| ring[nth].at);
        let [low, high] = [-1.0, 1.0].map(|by| (ring[0].height + by * level.unit) as f32);
        let space = Volume::shape(corners.map(|it| [it.0 as f32, it.1 as f32])).heights(low, high);
        let part = defs::mesh(dice, &level, level.faces[kept..].iter().collect());
        self.world.replace_mesh(&space, &part).unwrap();
        self.level = level;
    }
}
