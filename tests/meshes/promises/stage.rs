//! A world beside the oracle's copy of it. What a character believes is read from the world.

use super::defs::{self, kind, point, spot, volume};
use super::generate::{self, Estate, KEYS, KINDS, between};
use super::oracle::{Board, Disc, Jump, Level, Prism, Role, Spot, Xy, Zone};
use super::{Point, Query, World};
use crate::dice::Dice;
use beliefpath::{
    Area, AreaDef, AreaId, BeliefsId, ClassDef, ClassId, Disposition, Falloff, GateId, GateShape,
    GateState, Key, Knowledge, Layer, MeshDoorDef, MeshLinkDef, MeshObjectDef, Mode, ObjectId,
    ProfileDef, ProfileId,
};

type Change = fn(&mut Stage, &mut Dice);

#[derive(Clone)]
pub struct Door {
    pub id: GateId,
    pub prism: Prism,
    pub def: MeshDoorDef,
}

/// What a stage may hold.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Scope {
    /// No prices: a cheapest path bends only at corners.
    Plain,
    /// Also priced polygons, areas and classes, and smart objects that are discs on a single floor.
    Priced,
    /// Also what the oracle has no rules for, such as cones and occluders.
    Wild,
}

#[derive(Clone)]
pub struct Stage {
    pub world: World,
    pub estate: Estate,
    pub level: Level,
    pub scope: Scope,
    /// With the obstacles. Removed ones stay.
    pub doors: Vec<Door>,
    pub links: Vec<(GateId, MeshLinkDef)>,
    pub keys: Vec<(u32, Spot)>,
    pub areas: Vec<(AreaId, Prism, Role)>,
    pub classes: Vec<(ClassId, ClassDef)>,
    /// Removed ones stay.
    pub objects: Vec<(ObjectId, MeshObjectDef)>,
    pub profiles: Vec<(ProfileId, ProfileDef)>,
    pub belief_sets: Vec<BeliefsId>,
}

pub fn state(dice: &mut Dice) -> GateState {
    dice.pick(&[GateState::Open, GateState::Closed])
}

fn assumed(dice: &mut Dice) -> GateState {
    if dice.one_in(6) { GateState::Closed } else { GateState::Open }
}

impl Stage {
    /// A level about `longest` long at most, with some of every feature or none of it.
    pub fn new(dice: &mut Dice, longest: i32) -> Self {
        let scope = if dice.one_in(5) { Scope::Priced } else { Scope::Plain };
        Self::furnished(dice, longest, scope)
    }

    /// The mesh alone, and two belief sets.
    pub fn bare(dice: &mut Dice, longest: i32, scope: Scope) -> Self {
        let plots = (longest as usize / 8).min(if scope == Scope::Priced { 4 } else { 12 });
        let is_priced = scope > Scope::Plain && dice.one_in(2);
        let (estate, level) = Estate::new(dice, plots, is_priced);
        let mut mesh = defs::mesh(dice, &level, level.faces.iter().collect());
        if scope == Scope::Wild && dice.one_in(2) {
            let corners = defs::occluders(&level);
            mesh.set_occluders(&corners, &(0..corners.len() as u32).collect::<Vec<_>>()).unwrap();
        }
        let mut world = World::new(mesh);
        let belief_sets = (0..2).map(|_| world.add_beliefs().unwrap()).collect();
        let (doors, links, keys, areas, classes, objects, profiles) = Default::default();
        Self {
            world,
            estate,
            level,
            scope,
            doors,
            links,
            keys,
            areas,
            classes,
            objects,
            profiles,
            belief_sets,
        }
    }

    pub fn furnished(dice: &mut Dice, longest: i32, scope: Scope) -> Self {
        let mut stage = Self::bare(dice, longest, scope);
        let features: [(usize, Change); 11] = [
            (2, Self::add_class),
            (6, Self::add_door),
            (3, Self::add_link),
            (4, Self::add_obstacle),
            (4, Self::place_key),
            (3, Self::add_area),
            (3, Self::add_object),
            (2, Self::add_profile),
            (2, Self::replace_plot),
            (8, Self::flip_gate),
            (20, Self::plant_belief),
        ];
        for (most, add) in features {
            if !dice.one_in(3) {
                (0..1 + dice.below(most)).for_each(|_| add(&mut stage, dice));
            }
        }
        stage
    }

    /// One of some lengths, which are in the level's units.
    pub fn length(&self, dice: &mut Dice, lengths: &[f32]) -> f32 {
        dice.pick(lengths) * self.level.unit as f32
    }

    pub fn add_class(&mut self, dice: &mut Dice) {
        let factors = [1.0, f32::INFINITY, f32::INFINITY, 0.25, 3.0, 1.125];
        let factors = &factors[..if self.scope == Scope::Plain { 3 } else { 6 }];
        let mut def = ClassDef::default();
        (1..KINDS).for_each(|kind| def.factors[kind] = dice.pick(factors));
        self.classes.push((self.world.add_class(&def).unwrap(), def));
    }

    fn door(&self, dice: &mut Dice) -> (Prism, MeshDoorDef) {
        let has_front = dice.one_in(6);
        let prism = if has_front {
            generate::doorway(dice, &self.level)
        } else {
            generate::prism(dice, &self.level)
        };
        let mut def = MeshDoorDef::new(volume(&self.level, &prism)).transparent(dice.one_in(5));
        if dice.one_in(2) {
            def.open_cost = dice.one_in(2).then(|| self.length(dice, &[0.0, 0.5, 3.0, 40.0]));
            def.key = dice.one_in(2).then(|| Key(dice.below(KEYS) as u32));
        }
        if has_front {
            let [a, b] = prism.parts[0].edge(0);
            let at = a.towards(b, 0.5) + (a - b).left().unit() * (0.02 * self.level.unit);
            let places =
                self.level.faces.iter().enumerate().filter(|it| it.1.shape.depth(at) < 0.0);
            let heights = places.map(|it| self.level.height(it.0, at));
            let mut heights = heights
                .filter(|it| prism.heights.is_none_or(|[low, high]| (low..high).contains(it)));
            def.opens_from.extend(heights.next().map(|height| point(Spot { at, height })));
        }
        (prism, def)
    }

    pub fn add_door(&mut self, dice: &mut Dice) {
        let (prism, def) = self.door(dice);
        let def = def.state(state(dice)).assumed(assumed(dice));
        let def = def.closes_behind(dice.one_in(4)).user_data(dice.bits());
        self.doors.push(Door { id: self.world.add_door(&def).unwrap(), prism, def });
    }

    pub fn add_obstacle(&mut self, dice: &mut Dice) {
        let (prism, def) = self.door(dice);
        let def = def.state(GateState::Closed);
        self.doors.push(Door { id: self.world.add_obstacle(&def).unwrap(), prism, def });
    }

    pub fn add_link(&mut self, dice: &mut Dice) {
        let [from, to] = [(); 2].map(|()| generate::spot(dice, &self.level));
        if from.at.distance(to.at) + (from.height - to.height).abs() < 0.1 * self.level.unit {
            return;
        }
        let def = MeshLinkDef::new(point(from), point(to))
            .cost(self.length(dice, &[0.0, 0.25, 1.0, 7.0, 90.0]));
        let def = def.one_way(dice.one_in(2)).kind(kind(dice.below(KINDS)));
        let def = def.state(assumed(dice)).assumed(assumed(dice));
        self.links.push((self.world.add_link(&def).unwrap(), def));
    }

    pub fn place_key(&mut self, dice: &mut Dice) {
        let (key, at) = (dice.below(KEYS) as u32, generate::spot(dice, &self.level));
        self.world.place_key(Key(key), point(at)).unwrap();
        self.keys.push((key, at));
    }

    /// Only on a wild stage does it overlap another.
    pub fn add_area(&mut self, dice: &mut Dice) {
        let prism = generate::prism(dice, &self.level);
        let price = (self.scope > Scope::Plain && !dice.one_in(4)).then(|| generate::price(dice));
        let number = (price.is_none() || dice.one_in(3)).then(|| dice.below(KINDS));
        let mut others = self.areas.iter().flat_map(|it| &it.1.parts);
        let overlaps = others
            .any(|a| prism.parts.iter().any(|b| !a.overlap(b, 0.05 * self.level.unit).is_empty()));
        if self.scope == Scope::Wild || !overlaps {
            let mut def = AreaDef::new(volume(&self.level, &prism));
            (def.price, def.kind) = (price.map(|it| it as f32), number.map(kind));
            let role = Role::Area { price, kind: number };
            self.areas.push((self.world.add_area(&def).unwrap(), prism, role));
        }
    }

    pub fn object_def(&self, dice: &mut Dice) -> MeshObjectDef {
        let radius = self.length(dice, &[1.0, 2.5, 4.0]);
        let others = [
            Area::Rectangle { half_width: radius, half_height: radius / 2.0 },
            Area::Cone { radius, facing: [-1.0, 2.0], angle: dice.pick(&[60.0, 270.0]) },
        ];
        let is_wild = self.scope == Scope::Wild;
        let area =
            if is_wild && dice.one_in(2) { dice.pick(&others) } else { Area::Disc { radius } };
        let def = MeshObjectDef::new(generate::floor(dice, &self.level), area);
        let def = def.falloff(dice.pick(&[Falloff::None, Falloff::None, Falloff::Linear]));
        def.stopped_by_walls(is_wild && dice.one_in(4))
    }

    pub fn add_object(&mut self, dice: &mut Dice) {
        let def = self.object_def(dice).hidden(dice.one_in(3));
        self.objects.push((self.world.add_object(&def).unwrap(), def));
    }

    pub fn add_profile(&mut self, dice: &mut Dice) {
        if self.scope == Scope::Wild || (self.scope == Scope::Priced && self.level.is_flat) {
            let def = self.profile_def(dice);
            self.profiles.push((self.world.add_profile(&def).unwrap(), def));
        }
    }

    pub fn profile_def(&self, dice: &mut Dice) -> ProfileDef {
        let mut def = ProfileDef::default().alpha(dice.pick(&[1.0, 1.0, 0.5, 2.0]));
        for _ in 0..dice.among(1..=2) {
            let mut layer = Layer::new(dice.pick(&[1.0, 1.0, 0.25, 8.0, 0.0, -0.25]));
            for object in self.world.objects() {
                layer.members.extend((!dice.one_in(3)).then(|| (object, dice.pick(&[1.0, 0.5]))));
            }
            def.layers.push(layer);
        }
        def
    }

    /// A point that is clearly in or clearly out of each volume.
    pub fn clear_point(&self, dice: &mut Dice) -> Point {
        let prisms =
            || self.doors.iter().map(|it| &it.prism).chain(self.areas.iter().map(|it| &it.1));
        let is_clear =
            |spot: &Spot| prisms().all(|it| it.depth(spot.at).abs() > 3.0 * self.level.margin());
        point(std::iter::repeat_with(|| generate::spot(dice, &self.level)).find(is_clear).unwrap())
    }

    /// A point that is often within `reach` units.
    pub fn near(&self, dice: &mut Dice, other: Point, reach: i32) -> Point {
        let points = [(); 4].map(|()| self.clear_point(dice));
        let is_near = |it: &Point| {
            spot(*it).at.distance(spot(other).at) <= f64::from(reach) * self.level.unit
        };
        points.into_iter().find(is_near).unwrap_or(points[0])
    }

    /// A query that uses any of the options.
    pub fn query(&self, dice: &mut Dice) -> Query {
        let from = self.clear_point(dice);
        let mut query = Query::new(from, from).surcharge(self.length(dice, &[10.0, 0.5, 200.0]));
        let sets = self.belief_sets.iter().map(|&set| Knowledge::Beliefs(set));
        let knowledges: Vec<_> = sets.chain([Knowledge::Truth, Knowledge::Nothing]).collect();
        query.knowledge = dice.pick(&knowledges);
        query.class = dice.pick_any(&self.classes).filter(|_| dice.one_in(2)).map(|it| it.0);
        query.profile = dice.pick_any(&self.profiles).filter(|_| !dice.one_in(3)).map(|it| it.0);
        query.keys = (0..KEYS as u32).filter(|_| dice.one_in(6)).map(Key).collect();
        if dice.one_in(4) {
            query.disposition = dice.pick(&[Disposition::Cautious, Disposition::Explorer]);
        }
        query.to = self.clear_point(dice);
        let more = if dice.one_in(5) { dice.below(7) } else { 0 };
        query.or_to = (0..more).map(|_| self.clear_point(dice)).collect();
        if dice.one_in(4) {
            query.within = (between(dice, 0.5, 6.0) * self.level.unit) as f32;
        }
        query.through_walls = dice.one_in(5);
        query.partial = dice.one_in(3);
        query.mode = dice.pick(&[Mode::Fast, Mode::Exact]);
        query
    }

    /// Whether the character of `query` takes a gate to be shut, and its surcharge for it.
    fn outlook(&self, query: &Query, gate: GateId, assumed: GateState) -> (bool, f64) {
        let known = match query.knowledge {
            Knowledge::Truth => Some(self.world.gate_state(gate).unwrap_or(GateState::Open)),
            Knowledge::Beliefs(set) => {
                self.world.belief(set, gate).ok().flatten().map(|it| it.state)
            }
            _ => None,
        };
        let is_due = match query.disposition {
            _ if query.knowledge == Knowledge::Truth || gate.shape() == GateShape::Obstacle => {
                false
            }
            Disposition::Cautious => known.is_none(),
            Disposition::Explorer => known.is_some(),
            _ => false,
        };
        (
            known.unwrap_or(assumed) == GateState::Closed,
            if is_due { query.surcharge.into() } else { 0.0 },
        )
    }

    fn role(&self, query: &Query, Door { id, def, .. }: &Door) -> Option<Role> {
        let (is_shut, surcharge) = self.outlook(query, *id, def.assumed);
        let opens = def.open_cost.is_some() || def.key.is_some() || !def.opens_from.is_empty();
        let dropped = id.shape() == GateShape::Obstacle;
        let shut = Role::Door {
            toll: if opens { def.open_cost.unwrap_or(0.0).into() } else { f64::INFINITY },
            keys: def.key.map_or(0, |key| 1 << key.0),
            front: (!def.opens_from.is_empty()).then_some(0),
            surcharge,
            hides: !def.transparent,
            dropped,
        };
        let open = Role::Door { toll: 0.0, keys: 0, front: None, surcharge, hides: false, dropped };
        if is_shut { Some(shut) } else { (surcharge > 0.0).then_some(open) }
    }

    /// The level as the character of `query` takes it to be.
    pub fn board(&self, query: &Query) -> Board<'_> {
        let class = self.classes.iter().find(|it| Some(it.0) == query.class);
        let factors = class.map_or([1.0; 32], |it| it.1.factors.map(f64::from));
        let doors = self.doors.iter().filter_map(|it| Some((&it.prism, self.role(query, it)?)));
        let zones = doors.chain(self.areas.iter().map(|it| (&it.1, it.2.clone())));
        let mut jumps = Vec::new();
        for (id, def) in &self.links {
            let (is_shut, surcharge) = self.outlook(query, *id, def.assumed);
            let factor = factors[(0..KINDS).find(|&it| kind(it) == def.kind).unwrap()];
            let ways = [[def.from, def.to], [def.to, def.from]]
                .into_iter()
                .take(2 - usize::from(def.one_way));
            let jump = |ends: [Point; 2]| Jump {
                ends: ends.map(spot),
                cost: f64::from(def.cost) * factor,
                surcharge,
            };
            jumps.extend(ways.filter(|_| !is_shut && factor.is_finite()).map(jump));
        }
        Board {
            level: &self.level,
            factors,
            zones: zones.map(|(prism, role)| Zone::new(&self.level, prism, role)).collect(),
            jumps,
            discs: self.objects.iter().filter_map(|it| self.influence(query, it)).collect(),
            keys: self.keys.clone(),
            held: query.keys.iter().fold(0, |keys, key| keys | 1 << key.0),
        }
    }

    fn influence(&self, query: &Query, (id, def): &(ObjectId, MeshObjectDef)) -> Option<Disc> {
        let (_, profile) = self.profiles.iter().find(|it| Some(it.0) == query.profile)?;
        let at = match query.knowledge {
            Knowledge::Beliefs(set) if def.hidden => self.world.last_seen(set, *id).ok()??.at,
            Knowledge::Nothing if def.hidden => return None,
            _ => self.world.object(*id).ok()?.at,
        };
        let part = |layer: &Layer| {
            let beta = layer.members.iter().rfind(|member| member.0 == *id).map_or(0.0, |it| it.1);
            f64::from(profile.alpha * layer.weight * beta)
        };
        let Area::Disc { radius } = def.area else { panic!("the oracle knows only discs") };
        let (centre, weight): (Xy, f64) = (spot(at).at, profile.layers.iter().map(part).sum());
        (weight != 0.0).then_some(Disc {
            centre,
            radius: radius.into(),
            fades: def.falloff == Falloff::Linear,
            weight,
        })
    }
}
