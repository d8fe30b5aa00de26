//! A flood from the goals towards the start, beside the search. If it runs dry before it meets that,
//! there is no way. So a goal that is shut in is found out without searching the rest of the map.

use super::View;
use super::extras::{Lists, Use};
use super::route::Route;
use crate::ground::mesh::graph::{Met, Role, Sight};
use crate::ground::mesh::point::{Extent, Site};
use crate::ground::mesh::prism::Margin;

#[derive(Default)]
pub(super) struct Backflow {
    /// Posts, by the route's numbers.
    queue: Vec<u32>,
    next: usize,
    seen: Lists,
    /// By post: the seeds that see it.
    starts: Lists,
    sight: Sight,
    state: State,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Unbegun,
    Flowing,
    Met,
}

/// Whether something that nobody can open lies on a straight walk, of what the search heeds.
fn is_barred(view: &View<'_>, from: Site, to: Site) -> bool {
    let (outlook, extent) = (view.outlook, Extent::between(from.at, to.at));
    let heeded = view.memory.obstacles.iter().map(|it| (it.0, &it.1));
    outlook.level.doors_meeting(None, extent).chain(heeded).any(|(gate, door)| {
        let is_locked = door.key.is_some_and(|key| {
            !outlook.keys.contains(&key) && !outlook.level.keys.contains_key(&key)
        });
        (door.open_cost.is_none() || is_locked)
            && outlook.is_shut(gate, door)
            && door
                .prism
                .met(outlook.level.surface(), from, to.at, Margin::Search)
                .is_some_and(|it| it.side.is_some())
    })
}

impl Backflow {
    pub fn clear(&mut self) {
        self.state = State::Unbegun;
    }

    fn add(&mut self, route: &Route, id: u32) {
        if self.seen.push(id, 0) {
            self.queue.push(id);
            if route.has_reached(id) {
                self.state = State::Met;
            }
        }
    }

    /// Goes on for `count` posts. Returns whether it has run dry.
    pub fn runs_dry(&mut self, view: &mut View<'_>, route: &Route, count: u64) -> bool {
        let (web, level, graph) = (&route.web, view.outlook.level, view.outlook.graph);
        let (extras, first) = (&web.extras, web.first_extra());
        if self.state == State::Unbegun {
            (self.next, self.state) = (0, State::Flowing);
            self.queue.clear();
            self.seen.clear(first as usize + extras.all.len());
            self.starts.clear(graph.posts.len());
            for (nth, &(seed, _)) in (0..).zip(&web.seeds) {
                graph.look(level, seed, &mut self.sight);
                self.sight.posts.iter().for_each(|&id| _ = self.starts.push(id, nth));
            }
            let goals = (first..).zip(&extras.all).filter(|it| it.1.usage != Use::Bend);
            goals.for_each(|(id, _)| self.add(route, id));
        }
        for _ in (0..count).take_while(|_| web.manner.arrival.within == 0) {
            let Some(&id) = self.queue.get(self.next).filter(|_| self.state == State::Flowing)
            else {
                return self.state == State::Flowing;
            };
            (self.next, view.memory.work) = (self.next + 1, view.memory.work + 1);
            let from = web.site(graph, id);
            let is_start = |nth: u32| !is_barred(view, web.seeds[nth as usize].0, from);
            let is_joined =
                |&nth: &u32| view.outlook.footing().joins(web.seeds[nth as usize].0, from);
            let has_met = match id < first {
                true => self.starts.of(id).any(is_start),
                false => (0..web.seeds.len() as u32).filter(is_joined).any(is_start),
            };
            if has_met {
                self.state = State::Met;
            }
            let offer = |flow: &mut Self, to: u32, may_be_barred: bool| {
                let is_new = flow.seen.of(to).next().is_none();
                if is_new && !(may_be_barred && is_barred(view, from, web.site(graph, to))) {
                    flow.add(route, to);
                }
            };
            if let Some(nth) = id.checked_sub(first) {
                extras.seen[extras.all[nth as usize].seen.clone()]
                    .iter()
                    .for_each(|&to| offer(self, to, true));
                let mates = extras.has_bends.then(|| extras.mates.of(nth));
                mates.into_iter().flatten().for_each(|nth| offer(self, first + nth, true));
                continue;
            }
            for hop in &graph.nodes[id as usize].hops {
                offer(
                    self,
                    hop.to,
                    !view.memory.obstacles.is_empty() || !matches!(hop.doors(), Met::None),
                );
            }
            extras.ties.of(id).for_each(|nth| offer(self, first + nth, true));
            let links = (graph.posts[id as usize].role == Role::Hub).then(|| level.links_at(from));
            for (gate, link) in links.into_iter().flatten() {
                let to = graph
                    .hub(level, link.other(from))
                    .filter(|_| view.outlook.pass(gate, link.assumed).is_ok());
                to.into_iter().for_each(|to| offer(self, to, false));
            }
        }
        false
    }
}
