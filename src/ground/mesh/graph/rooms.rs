//! Rooms: the sets of posts that are joined without any gate, and the passages between them.
//!
//! There are few, so they tell in microseconds whether shut gates leave any way at all. They follow
//! from the hops, and are worked out when a search first asks after an edit.

use super::{Graph, Met, Role};
use crate::base::handle::GateId;
use crate::ground::mesh::level::Navmesh;
use crate::ground::mesh::point::Extent;
use crate::ground::mesh::prism::Margin;
use crate::search::frontier::NONE;
use std::collections::BTreeSet;

/// A way out of a room.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Doorway {
    from: u32,
    pub to: u32,
    /// Its link, or the doors that it meets.
    pub gates: Vec<GateId>,
}

#[derive(Clone)]
pub(crate) struct Rooms {
    /// By post.
    pub rooms: Vec<u32>,
    /// In order.
    doorways: Vec<Doorway>,
}

impl Rooms {
    pub fn doorways(&self, room: u32) -> impl Iterator<Item = &Doorway> {
        let first = self.doorways.partition_point(|it| it.from < room);
        self.doorways[first..].iter().take_while(move |it| it.from == room)
    }
}

impl Graph {
    pub fn rooms(&self, level: &Navmesh) -> &Rooms {
        self.rooms.get_or_init(|| {
            let rooms = self.room_of_each();
            let mut doorways = BTreeSet::new();
            for id in self.ids().map(|id| id as usize) {
                let (site, from) = (self.posts[id].site, rooms[id]);
                for hop in self.nodes[id].hops.iter().filter(|it| rooms[it.to as usize] != from) {
                    let end = self.posts[hop.to as usize].site;
                    let near = level.doors_meeting(None, Extent::between(site.at, end.at));
                    let met = near.filter(|it| {
                        it.1.prism.met(level.surface(), site, end, Margin::Search).is_some()
                    });
                    let gates = match hop.doors() {
                        Met::One(slot) => level.doors.at(slot).map(|it| it.0).into_iter().collect(),
                        _ => met.map(|it| it.0).collect(),
                    };
                    doorways.insert(Doorway { from, to: rooms[hop.to as usize], gates });
                }
                for (gate, link) in
                    level.links_at(site).filter(|_| self.posts[id].role == Role::Hub)
                {
                    let to = self.hub(level, link.other(site)).map(|it| rooms[it as usize]);
                    doorways.extend(to.map(|to| Doorway { from, to, gates: vec![gate] }));
                }
            }
            Rooms { rooms, doorways: doorways.into_iter().collect() }
        })
    }

    /// A room has the number of its first post.
    fn room_of_each(&self) -> Vec<u32> {
        let (mut rooms, mut open) = (vec![NONE; self.posts.len()], Vec::new());
        for first in self.ids() {
            if rooms[first as usize] == NONE {
                rooms[first as usize] = first;
                open.push(first);
            }
            while let Some(id) = open.pop() {
                for hop in &self.nodes[id as usize].hops {
                    if matches!(hop.doors(), Met::None) && rooms[hop.to as usize] == NONE {
                        rooms[hop.to as usize] = first;
                        open.push(hop.to);
                    }
                }
            }
        }
        rooms
    }
}
