//! A flight over tiles. The hunter's costs are spread, and then the fleer's through all the tiles
//! that it gets to first.

use super::dodge::{Hunter, dodge};
use super::{Engine, Outlook, ViewMemory};
use crate::base::rng::Lookup;
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::terrain::{Cell, Dir, goes_through};
use crate::ground::{Escape, Threat};
use crate::search::legs;
use std::collections::BTreeMap;

impl Engine {
    pub fn flee(
        &mut self,
        outlook: Outlook<'_>,
        memory: &mut ViewMemory,
        at: Cell,
        Threat { at: hunter, safe, rate, .. }: Threat<Cell>,
    ) -> Escape {
        let mut list = Vec::new();
        let plain = Outlook { taste: None, ..outlook };
        self.spread(&mut plain.view(memory), hunter, safe, |_, _, _| true, &mut list);
        let mut patch_work = memory.work;
        let danger: Lookup<Cell, u64> = list.iter().rev().map(|it| (it.leg.to, it.cost)).collect();
        let lead = |place| danger.get(&place).copied();
        let mut lost = Vec::new();
        let first = |place, cost, parent| {
            let wins = lead(place).is_none_or(|theirs| cost < theirs || hunter == at);
            lost.extend((!wins).then_some((place, parent as usize)));
            wins
        };
        let limit = if lead(at).is_some() { 2 * safe } else { 0 };
        self.spread(&mut outlook.view(memory), at, limit, first, &mut list);
        patch_work += memory.work;
        let distance = |nth: usize| lead(list[nth].leg.to).unwrap_or(safe);
        let back = |last: usize| {
            std::iter::successors(Some(last), |&nth| list[nth].parent.map(|it| it as usize))
        };
        let farthest = (0..list.len()).rev().max_by_key(|&nth| distance(nth)).unwrap_or(0);
        let round = ways_round(outlook.level, &lost).filter(|&nth| nth < list.len()).flat_map(back);
        let round = round.max_by_key(|&nth| (distance(nth), std::cmp::Reverse(nth)));
        let escape = Some(farthest).filter(|&nth| distance(nth) >= safe).or(round);
        let best = escape.unwrap_or(farthest);
        let (way, path): (Vec<usize>, _) = (back(best).collect(), &mut self.legs);
        path.clear();
        for mut leg in way.iter().rev().skip(1).map(|&nth| list[nth].leg) {
            if !outlook.level.keys_at(leg.to).is_empty() {
                leg.pin();
            }
            if leg.is_pinned() { path.push(leg) } else { legs::extend(path, at, leg.to) }
        }
        let (is_open, mut is_dodge) = (escape.is_some(), false);
        let mut expansions = (danger.len() + list.len()) as u64;
        if let Some(rate) = rate.filter(|_| !is_open) {
            let hunter = Hunter { at: hunter, rate, walk: |place| lead(place).unwrap_or(safe) };
            let dodge = dodge(&mut outlook.view(memory), at, &hunter);
            expansions += dodge.expansions as u64;
            patch_work += memory.work;
            is_dodge = !dodge.path.is_empty();
            if is_dodge {
                path.clone_from(&dodge.path);
            }
        }
        let (cost, work) = (list[best].cost, expansions + patch_work);
        Escape { is_open, is_dodge, distance: distance(best), cost, expansions, work }
    }
}

/// Takes the cells that the hunter gets to first, nearest first, each with the fleer's way to it.
/// They lie in one unbroken line, unless the hunter can come from two sides. Returns the ways to
/// those that are apart from the nearest: each leads round a loop.
fn ways_round(level: &Tiles, lost: &[(Cell, usize)]) -> impl Iterator<Item = usize> + use<> {
    let mut apart = BTreeMap::new();
    apart.extend(lost.iter().copied());
    let mut joined: Vec<Cell> = lost.first().map(|it| it.0).into_iter().collect();
    while let Some(cell) = joined.pop() {
        if apart.remove(&cell).is_some() {
            let is_joined = |&dir: &Dir| !goes_through(cell, dir, |it| level.terrain.is_fenced(it));
            joined.extend(Dir::ALL.into_iter().filter(is_joined).map(|dir| cell.step(dir)));
        }
    }
    apart.into_values()
}
