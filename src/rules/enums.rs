//! Enums whose values carry no data. A save holds each by its place in the list.

use crate::base::codec::persist;

// <generated rust.enums>
/// Who moves an agent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Drive {
    /// [`World::step`](crate::World::step), a tick at a time.
    #[default]
    Stepped,
    /// The host, with [`World::set_position`](crate::World::set_position) or
    /// [`World::advance`](crate::World::advance).
    Host,
}
persist!(enum Drive {
    0 => Stepped,
    1 => Host,
});

impl Drive {
    /// Its name in scenes and their output, such as `host`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stepped => "stepped",
            Self::Host => "host",
        }
    }
}

/// How an agent's order stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// It has no order, or nobody to flee from yet.
    #[default]
    Idle,
    /// It is under way, or about to plan.
    Moving,
    /// It has reached its goal, its quarry, or safety.
    Arrived,
    /// It has stopped as near as it could get.
    Partial,
    /// It knows no way. It sets off again when it learns that a gate is open, and goes to look
    /// after a wait as long as its memory, which doubles each time.
    Unreachable,
    /// The same gates keep stopping it, and it tries again after a wait. Or it has used up its
    /// `max_plans`, which is final.
    GaveUp,
    /// Other units, or the host's physics, have held it up past its patience. It keeps trying, and
    /// is moving again once it gets further.
    Blocked,
    /// It is fleeing, and has no way out.
    Cornered,
    /// It is chasing, and the quarry is not where it was last seen. Any search is over.
    Lost,
    /// It has lost its quarry's trail, and is under way to where that may be by now.
    Searching,
}
persist!(enum Status {
    0 => Idle,
    1 => Moving,
    2 => Arrived,
    3 => Partial,
    4 => Unreachable,
    5 => GaveUp,
    6 => Blocked,
    7 => Cornered,
    8 => Lost,
    9 => Searching,
});

impl Status {
    /// Its name in scenes and their output, such as `searching`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Moving => "moving",
            Self::Arrived => "arrived",
            Self::Partial => "partial",
            Self::Unreachable => "unreachable",
            Self::GaveUp => "gave_up",
            Self::Blocked => "blocked",
            Self::Cornered => "cornered",
            Self::Lost => "lost",
            Self::Searching => "searching",
        }
    }
}

/// What an event tells. Later versions may add more, so pass over others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EventKind {
    /// The agent has a new path.
    Planned,
    /// It perceived that `gate`, on its way, is shut.
    Surprised,
    /// It dropped old beliefs, since they left it no way.
    Forgot,
    /// It has reached its goal.
    Arrived,
    /// It knows no way to its goal.
    Unreachable,
    /// The same gates keep stopping it, or it has used up its `max_plans`.
    GaveUp,
    /// It has stopped as near to its goal as it could get.
    Partial,
    /// Other units, or the host's physics, have held it up past its patience.
    Blocked,
    /// It is fleeing, and has no way out.
    Cornered,
    /// Its quarry is not where it was last seen.
    Lost,
    /// It opened the door `gate`.
    Opened,
    /// It waits at `gate` for [`World::resume`](crate::World::resume).
    Waiting,
    /// It picked up `key`.
    PickedUp,
    /// The agent `other`, which is watched and neither of its team nor of its side, has come into
    /// its view.
    Spotted,
    /// The agent `other`, which it had spotted, has left its view. It was last seen at `place`.
    LostSight,
    /// It heard a noise from `place`, made by `other` if the noise names anyone.
    Heard,
    /// It tried the door `gate`, and found it locked.
    FoundLocked,
    /// It has lost the trail of `other` at `place`, and begins to search.
    Searching,
    /// It has come to the stop of its patrol at `place`.
    Visited,
    /// It passes over the stop of its patrol at `place`, which it cannot reach.
    Skipped,
}
persist!(enum EventKind {
    0 => Planned,
    1 => Surprised,
    2 => Forgot,
    3 => Arrived,
    4 => Unreachable,
    5 => GaveUp,
    6 => Partial,
    7 => Blocked,
    8 => Cornered,
    9 => Lost,
    10 => Opened,
    11 => Waiting,
    12 => PickedUp,
    13 => Spotted,
    14 => LostSight,
    15 => Heard,
    16 => FoundLocked,
    17 => Searching,
    18 => Visited,
    19 => Skipped,
});

impl EventKind {
    /// Its name in scenes and their output, such as `skipped`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Planned => "planned",
            Self::Surprised => "surprised",
            Self::Forgot => "forgot",
            Self::Arrived => "arrived",
            Self::Unreachable => "unreachable",
            Self::GaveUp => "gave_up",
            Self::Partial => "partial",
            Self::Blocked => "blocked",
            Self::Cornered => "cornered",
            Self::Lost => "lost",
            Self::Opened => "opened",
            Self::Waiting => "waiting",
            Self::PickedUp => "picked_up",
            Self::Spotted => "spotted",
            Self::LostSight => "lost_sight",
            Self::Heard => "heard",
            Self::FoundLocked => "found_locked",
            Self::Searching => "searching",
            Self::Visited => "visited",
            Self::Skipped => "skipped",
        }
    }
}

/// How much a belief set sees of a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fog {
    /// It has never seen it.
    #[default]
    Unexplored,
    /// It remembers it.
    Explored,
    /// One of its agents perceives it now.
    InView,
}
persist!(enum Fog {
    0 => Unexplored,
    1 => Explored,
    2 => InView,
});

impl Fog {
    /// Its name in scenes and their output, such as `in_view`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unexplored => "unexplored",
            Self::Explored => "explored",
            Self::InView => "in_view",
        }
    }
}

/// The geometry of a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Figure {
    /// The rectangle of tiles from `from` to `to`, both included.
    Tiles,
    /// A line from the centre of `from` to the centre of `to`.
    Line,
    /// The side that the neighbouring tiles `from` and `to` share.
    Edge,
    /// A mark on the tile `from`.
    Dot,
    /// On a mesh: the triangle of `from`, `to` and `third`.
    Triangle,
}
persist!(enum Figure {
    0 => Tiles,
    1 => Line,
    2 => Edge,
    3 => Dot,
    4 => Triangle,
});

impl Figure {
    /// Its name in scenes and their output, such as `triangle`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tiles => "tiles",
            Self::Line => "line",
            Self::Edge => "edge",
            Self::Dot => "dot",
            Self::Triangle => "triangle",
        }
    }
}

/// What a shape stands for. Later versions may add more, so pass over others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tag {
    /// Part of the region whose number is `id`.
    Region,
    /// Walls.
    Wall,
    /// Floor of a price, `value`, other than 1, or of a kind, `id`, other than plain.
    Ground,
    /// A tile whose price a profile changes by `value`.
    Influence,
    /// An edge of the gate graph.
    Graph,
    /// The gate `id` is open, and taken to be.
    Open,
    /// The gate `id` is closed, and taken to be.
    Closed,
    /// The gate `id` is closed, but the character takes it to be open.
    ThinksOpen,
    /// The gate `id` is open or gone, but the character takes it to be closed.
    ThinksClosed,
    /// The key whose number is `id`.
    Key,
    /// The object `id`.
    Object,
    /// Where the character last saw the object or agent `id`.
    LastSeen,
    /// A stretch between two crossings of agent `id`'s route.
    Route,
    /// A stretch of the path that agent `id` has left.
    Path,
    /// The agent `id`.
    Agent,
    /// A fence. `value` is 1 if it is transparent.
    Fence,
    /// Tiles that the agent `id` has in sight.
    Sight,
    /// On a mesh: a triangle of the polygon whose number is `id`.
    Floor,
    /// On a mesh: an edge at which it ends.
    Rim,
    /// On a mesh: part of the priced area `id`.
    Area,
    /// Tiles that the character has not seen.
    Unexplored,
    /// A place where the character thinks that agent `id` may be by now. `value` is 1 for the
    /// likeliest, and less for the others.
    Likely,
}
persist!(enum Tag {
    0 => Region,
    1 => Wall,
    2 => Ground,
    3 => Influence,
    4 => Graph,
    5 => Open,
    6 => Closed,
    7 => ThinksOpen,
    8 => ThinksClosed,
    9 => Key,
    10 => Object,
    11 => LastSeen,
    12 => Route,
    13 => Path,
    14 => Agent,
    15 => Fence,
    16 => Sight,
    17 => Floor,
    18 => Rim,
    19 => Area,
    20 => Unexplored,
    21 => Likely,
});

impl Tag {
    /// Its name in scenes and their output, such as `likely`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Region => "region",
            Self::Wall => "wall",
            Self::Ground => "ground",
            Self::Influence => "influence",
            Self::Graph => "graph",
            Self::Open => "open",
            Self::Closed => "closed",
            Self::ThinksOpen => "thinks_open",
            Self::ThinksClosed => "thinks_closed",
            Self::Key => "key",
            Self::Object => "object",
            Self::LastSeen => "last_seen",
            Self::Route => "route",
            Self::Path => "path",
            Self::Agent => "agent",
            Self::Fence => "fence",
            Self::Sight => "sight",
            Self::Floor => "floor",
            Self::Rim => "rim",
            Self::Area => "area",
            Self::Unexplored => "unexplored",
            Self::Likely => "likely",
        }
    }
}

/// Whether a gate can be passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GateState {
    /// Anyone can pass.
    #[default]
    Open,
    /// Nobody can pass, except by opening a door under its rules.
    Closed,
}
persist!(enum GateState {
    0 => Open,
    1 => Closed,
});

impl GateState {
    /// Its name in scenes and their output, such as `closed`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Closed => "closed",
        }
    }
}

/// The shape of a gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GateShape {
    /// A run of portals between two regions.
    Border,
    /// A door that is part of the level: everyone knows that it is there.
    Door,
    /// A door added during play, such as a crate: only those who have seen it know of it.
    Obstacle,
    /// A ladder, a teleporter or a ledge.
    Link,
}
persist!(enum GateShape {
    0 => Border,
    1 => Door,
    2 => Obstacle,
    3 => Link,
});

impl GateShape {
    /// Its name in scenes and their output, such as `link`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Border => "border",
            Self::Door => "door",
            Self::Obstacle => "obstacle",
            Self::Link => "link",
        }
    }
}

/// How an object's cover fades towards the edge of its area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Falloff {
    /// It is 1 throughout.
    #[default]
    None,
    /// It is 1 - distance / radius. The host's own weights are left as they are.
    Linear,
}
persist!(enum Falloff {
    0 => None,
    1 => Linear,
});

impl Falloff {
    /// Its name in scenes and their output, such as `linear`.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Linear => "linear",
        }
    }
}

/// How a door's volume sits on a mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fit {
    /// It closes a way from wall to wall.
    Spans,
    /// It touches no ground, so it bars nothing.
    Misses,
    /// There is ground on both sides of it, but none through it. Bake the mesh with the door open.
    BakedShut,
    /// The ground leads round one of its ends.
    LeavesGap,
}
persist!(enum Fit {
    0 => Spans,
    1 => Misses,
    2 => BakedShut,
    3 => LeavesGap,
});

impl Fit {
    /// Its name in scenes and their output, such as `leaves_gap`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Spans => "spans",
            Self::Misses => "misses",
            Self::BakedShut => "baked_shut",
            Self::LeavesGap => "leaves_gap",
        }
    }
}

/// How hard a search tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Within about 1% of the cheapest path, and much faster.
    #[default]
    Fast,
    /// A cheapest path.
    Exact,
}
persist!(enum Mode {
    0 => Fast,
    1 => Exact,
});

impl Mode {
    /// Its name in scenes and their output, such as `exact`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::Exact => "exact",
        }
    }
}

/// How a character feels about gates that it knows nothing of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Disposition {
    /// It assumes that they are open.
    #[default]
    Optimist,
    /// It pays a surcharge for each, so it keeps to gates that it has seen open.
    Cautious,
    /// It pays a surcharge for each gate that it knows, so it tries the others.
    Explorer,
}
persist!(enum Disposition {
    0 => Optimist,
    1 => Cautious,
    2 => Explorer,
});

impl Disposition {
    /// Its name in scenes and their output, such as `explorer`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Optimist => "optimist",
            Self::Cautious => "cautious",
            Self::Explorer => "explorer",
        }
    }
}

/// How far a plan gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlanStatus {
    /// To the goal.
    Complete,
    /// As near to the goal as there is a way. Only if the query asked for that.
    Partial,
    /// Nowhere: there is no way, as far as the character knows.
    #[default]
    Unreachable,
}
persist!(enum PlanStatus {
    0 => Complete,
    1 => Partial,
    2 => Unreachable,
});

impl PlanStatus {
    /// Its name in scenes and their output, such as `unreachable`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Complete => "complete",
            Self::Partial => "partial",
            Self::Unreachable => "unreachable",
        }
    }
}

/// Why a plan does not reach its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The character cannot stand on the goal: it is a wall, too narrow, barred or shut.
    GoalBlocked,
    /// No way leads there.
    NoWay,
    /// The character is too deep inside a wall or an obstacle to get out.
    WalledIn,
    /// The start lies farther from the mesh than the snap distance.
    StartOffMesh,
    /// The goal does.
    GoalOffMesh,
}
persist!(enum Reason {
    0 => GoalBlocked,
    1 => NoWay,
    2 => WalledIn,
    3 => StartOffMesh,
    4 => GoalOffMesh,
});

impl Reason {
    /// Its name in scenes and their output, such as `goal_off_mesh`.
    pub fn name(self) -> &'static str {
        match self {
            Self::GoalBlocked => "goal_blocked",
            Self::NoWay => "no_way",
            Self::WalledIn => "walled_in",
            Self::StartOffMesh => "start_off_mesh",
            Self::GoalOffMesh => "goal_off_mesh",
        }
    }
}

/// What an engine's physics finds at a survey's probe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Contact {
    /// Nothing.
    #[default]
    Clear,
    /// A collider that overlaps some or all of it.
    Touched,
    /// No collider's surface, but it lies wholly within a hollow one.
    Inside,
}
persist!(enum Contact {
    0 => Clear,
    1 => Touched,
    2 => Inside,
});

impl Contact {
    /// Its name in scenes and their output, such as `inside`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Clear => "clear",
            Self::Touched => "touched",
            Self::Inside => "inside",
        }
    }
}

/// What stands on an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FenceState {
    /// A fence that stops steps and sight, like a thin wall.
    #[default]
    Opaque,
    /// A fence that stops steps only, like a railing or a window.
    Transparent,
    /// No fence.
    Absent,
}
persist!(enum FenceState {
    0 => Opaque,
    1 => Transparent,
    2 => Absent,
});

impl FenceState {
    /// Its name in scenes and their output, such as `absent`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Opaque => "opaque",
            Self::Transparent => "transparent",
            Self::Absent => "absent",
        }
    }
}
// </generated>
