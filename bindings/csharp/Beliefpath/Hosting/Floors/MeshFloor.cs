#nullable enable
using System;
using System.Collections.Generic;
using System.Numerics;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath.Hosting
{
    /// <summary>A mesh, whose coordinates are the engine's.</summary>
    sealed unsafe class MeshFloor : Floor
    {
        // A slide keeps this far off a wall, so that rounding does not stop it at the same wall again.
        const float Skin = 0.001f;
        readonly MeshWorld world;
        readonly HeightProbe? heights;
        // Ground that is farther than this from the mesh is another floor.
        readonly float relief;
        readonly Results<uint> keys = new(8);
        readonly Results<MeshWorldEvent> events = new();
        readonly Results<MeshLikelyPlace> likely = new();
        readonly Results<Vector3> rest = new(), outline = new();
        readonly MeshRoute route = new();
        readonly MeshPlan plan = new();

        public MeshFloor(MeshWorld world, HeightProbe? heights) : base(1, Vector3.UnitY) => (this.world, this.heights, relief) = (world, heights, world.SnapDistance / 2);

        public override Vector2 ToWorld(Vector3 offset) => new(offset.X, offset.Z);

        public override Vector3 ToEngine(Vector2 offset) => new(offset.X, 0, offset.Y);

        public override Vector3? Nearest(Vector3 position) => world.NearestPoint(position) is Vector3 near ? Draped(near) : null;

        // Handlers get one type of event on both grounds. A point is no tile, so it is left out.
        public override void PollEvents(Results<WorldEvent> into)
        {
            into.Count = 0;
            foreach (MeshWorldEvent each in world.PollEvents(events))
            {
                var raw = new bp_event { kind = (uint)each.Kind, key = each.Key ?? BP_NONE, tick = (ulong)each.Tick, other = each.Other.Bits };
                (raw.agent, raw.agent_data, raw.gate, raw.gate_data) = (each.Agent.Bits, each.AgentData, each.Gate.Bits, each.GateData);
                raw.loudness = each.Loudness;
                into.Add(*(WorldEvent*)&raw);
            }
        }

        public override Vector3 PlaceOf(in WorldEvent happened, int index, Vector3 level) => events[index].Place;

        public override (GateShape, GateState) Gate(GateId gate) => world.Gate(gate) is var info ? (info.Shape, info.State) : default;

        public override bool IsLocked(GateId gate) => world.Gate(gate).Locked;

        public override AgentId AddBody(AgentDef def, Vector3 feet) => def.Fog ? throw FogMap.NeedsTiles() : world.AddAgent(new MeshAgentDef(feet)
        {
            Perception = def.Perception,
            Memory = def.Memory,
            // <generated csharp.shared AgentDef>
            Drive = def.Drive,
            ViewAngle = def.ViewAngle,
            Facing = def.Facing,
            Beliefs = def.Beliefs,
            Class = def.Class,
            Profile = def.Profile,
            MinMemory = def.MinMemory,
            UserData = def.UserData,
            ForgetsEarly = def.ForgetsEarly,
            MaxPlans = def.MaxPlans,
            Mode = def.Mode,
            Disposition = def.Disposition,
            Surcharge = def.Surcharge,
            Watched = def.Watched,
            WaitsAtGates = def.WaitsAtGates,
            Pace = def.Pace,
            Speed = def.Speed,
            ArrivalRadius = def.ArrivalRadius,
            StrayDistance = def.StrayDistance,
            Solid = def.Solid,
            Holds = def.Holds,
            Patience = def.Patience,
            Keys = def.Keys,
            Acceleration = def.Acceleration,
            TurnRate = def.TurnRate,
            Priority = def.Priority,
            AvoidanceLayers = def.AvoidanceLayers,
            AvoidanceMask = def.AvoidanceMask,
            PaceByCost = def.PaceByCost,
            Side = def.Side,
            Hearing = def.Hearing,
            NearSight = def.NearSight,
            Visibility = def.Visibility,
            GazeRate = def.GazeRate,
            // </generated>
        });

        public override void Tune(AgentId agent, in Tuning tuning, Vector3? feet = null)
        {
            bp_mesh_agent_def def;
            uint count;
            int code;
            do
            {
                fixed (uint* held = keys.Items)
                    code = bp_mesh_agent_get_def(world.Handle, agent.Bits, &def, (uint)sizeof(bp_mesh_agent_def), held, keys.Capacity, &count);
            }
            while (world.Refill(keys, code, count));
            tuning.CopyTo(ref def);
            def.at = feet is Vector3 place ? place.Raw() : def.at;
            fixed (uint* held = keys.Span)
            {
                def.keys = held;
                def.key_count = count;
                world.Check(bp_mesh_agent_set(world.Handle, agent.Bits, &def));
            }
        }

        public override AgentState Read(AgentId agent) => world.Agent(agent) is var info ? new(info.Status, info.Beliefs, info.WaitingAt, info.Facing) : default;

        public override ProfileId ProfileOf(AgentId agent) => world.AgentDef(agent).Profile;

        public override int PatienceOf(AgentId agent) => world.AgentDef(agent).Patience.GetValueOrDefault();

        public override Vector3 Position(AgentId agent, float phase, Vector3 level)
        {
            // A straight line keeps its speed even through a tick that has a corner.
            Vector3 now = world.InterpolatedPosition(agent, 1);
            now += (world.InterpolatedPosition(agent, 0) - now) * (1 - phase);
            // The engine is not asked about one that stands.
            return (now.X, now.Z) == (level.X, level.Z) && Math.Abs(now.Y - level.Y) < relief && heights != null ? level : Draped(now);
        }

        public override Vector3? Waypoint(AgentId agent, Vector3 level) => world.NextWaypoint(agent);

        public override void Report(AgentId agent, Vector3 feet)
        {
            int code = bp_mesh_agent_set_position(world.Handle, agent.Bits, feet.X, feet.Y, feet.Z);
            world.Check(code == BP_ERROR_OFF_MAP || code == BP_ERROR_LIMIT ? BP_OK : code);
        }

        public override Vector3 Slide(Vector3 from, Vector3 to, ClassId kind, float radius)
        {
            for (int walls = 0; walls < 3; walls++)
            {
                RayHit hit = Cast(from, new Vector3(to.X, from.Y, to.Z), kind);
                var (stop, normal) = ShutDoorOn(from, hit.Stop, kind, radius) ?? (hit.Stop, ToEngine(hit.Normal));
                from = stop;
                if (normal == default)
                    break;
                Vector3 left = Flat(to - from);
                to = from + left - normal * (Vector3.Dot(left, normal) - Skin);
            }
            return Draped(from);
        }

        public override float PriceUnder(AgentId agent, ClassId kind, Classes classes) =>
            (float)world.Price(world.Agent(agent).At, new MeshQuery { Class = kind, Knowledge = Knowledge.Nothing });

        public override bool GoTo(AgentId agent, Vector3 goal, float within, bool partial, bool throughWalls)
        {
            world.Order(agent, MeshOrder.GoTo(goal, Reach(within), partial).ThroughWalls(throughWalls));
            return true;
        }

        public override void Chase(AgentId agent, AgentId quarry, float within, bool throughWalls, int search, float quarryPace)
        {
            MeshOrder order = MeshOrder.Chase(quarry, Reach(within)).ThroughWalls(throughWalls).Search(search);
            world.Order(agent, quarryPace > 0 ? order.QuarryPace(quarryPace) : order);
        }

        public override bool Patrol(AgentId agent, bool isBody, ReadOnlySpan<Vector3> stops, float within, bool throughWalls, int pause, bool toAndFro)
        {
            var points = new Vector3[stops.Length];
            for (int index = 0; index < points.Length; index++)
            {
                if (world.NearestPoint(stops[index]) is not Vector3 point)
                    return false;
                points[index] = point;
            }
            world.Order(agent, MeshOrder.Patrol(points, Reach(within)).ThroughWalls(throughWalls).Pause(pause).ToAndFro(toAndFro));
            return true;
        }

        public override int Noise(Vector3 position, float reach, AgentId by) => world.NearestPoint(position) is Vector3 point ? world.Noise(point, reach, by) : 0;

        public override void AddLikelyPlaces(BeliefsId beliefs, AgentId quarry, Vector3 level, List<(Vector3, float)> places)
        {
            foreach (MeshLikelyPlace each in world.LikelyPlaces(beliefs, quarry, likely))
                places.Add((each.At, each.Likelihood));
        }

        public override void Flee(AgentId agent, AgentId hunter, float distance, bool throughWalls) =>
            world.Order(agent, MeshOrder.Flee(hunter, Reach(distance)).ThroughWalls(throughWalls));

        public override void Explore(AgentId agent) => throw FogMap.NeedsTiles();

        public override float Reach(float within) => Math.Clamp(within, 0, Gait.Range);

        public override float Remaining(AgentId agent, Vector3 feet)
        {
            float length = 0;
            foreach (Vector3 corner in world.RemainingPath(agent, rest))
                (length, feet) = (length + Flat(corner - feet).Length(), corner);
            return length;
        }

        public override PlanStatus Outlook(AgentId agent) => world.RemainingRoute(agent, route).Status;

        public override (GateId, Vector3, Vector3)? NextLink(AgentId agent, Vector3 level, GateId except)
        {
            foreach (MeshCrossing each in world.RemainingRoute(agent, route))
            {
                if (each.Gate != except && world.Gate(each.Gate).Shape == GateShape.Link)
                    return (each.Gate, each.From, each.To);
            }
            return null;
        }

        public override void AddRest(AgentId agent, bool isBody, Vector3 level, Vector3 goal, List<Vector3> corners)
        {
            foreach (Vector3 corner in world.RemainingPath(agent, rest))
                corners.Add(corner);
        }

        public override PlanStatus AddPreview(AgentId agent, bool isBody, Vector3 level, Vector3 goal, List<Vector3> corners)
        {
            world.Plan(new MeshQuery { Agent = agent, To = goal, Partial = true }, plan);
            for (int index = 1; index < plan.Count; index++)
                corners.Add(plan[index]);
            return plan.Status;
        }

        public override bool Sees(AgentId agent, Vector3 position) => world.Sees(agent, position);

        public override string Explain(AgentId agent, string who, Func<Topic, string?> nameOf) => world.Explain(agent, who, nameOf).Sentence;

        Vector3 Draped(Vector3 point) => heights?.Invoke(point) is float height && Math.Abs(height - point.Y) < relief ? new(point.X, height, point.Z) : point;

        // A ray passes a shut door that anyone can open. A route names it, and goes straight if it takes every door to be open.
        (Vector3 Stop, Vector3 Normal)? ShutDoorOn(Vector3 from, Vector3 to, ClassId kind, float radius)
        {
            // A little less than its radius, since a body opens a door on its path only once its rim touches that.
            float length = Flat(to - from).Length(), rim = 0.95f * radius;
            if (length == 0)
                return null;
            Vector3 way = Flat(to - from) / length, ahead = Cast(from, to + way * rim, kind).Stop;
            foreach (MeshCrossing each in world.Route(new MeshQuery(from, ahead, Knowledge.Nothing) { Class = kind }, route))
            {
                if (Gate(each.Gate) != (GateShape.Door, GateState.Closed))
                    continue;
                Vector3 stop = Vector3.Lerp(from, to, Math.Clamp((Flat(each.From - from).Length() - rim) / length, 0, 1));
                return (stop, AwayFrom(each.Gate, stop));
            }
            return null;
        }

        Vector3 AwayFrom(GateId door, Vector3 point)
        {
            uint count;
            int code;
            do
            {
                fixed (Vector3* corners = outline.Items)
                    code = bp_mesh_gate_get_points(world.Handle, door.Bits, (bp_point3*)corners, outline.Capacity, &count);
            }
            while (world.Refill(outline, code, count));
            var shortest = new Vector3(Gait.Range);
            for (int index = 0; index < outline.Count; index++)
            {
                Vector3 side = Flat(outline[(index + 1) % outline.Count] - outline[index]), way = Flat(point - outline[index]);
                way -= side * Math.Clamp(Vector3.Dot(way, side) / Math.Max(side.LengthSquared(), 1e-12f), 0, 1);
                shortest = way.Length() < shortest.Length() ? way : shortest;
            }
            return shortest.Length() > Skin ? Vector3.Normalize(shortest) : default;
        }

        // A body that a gate has closed on is stopped only by the gate itself, and one that is inside that by none, so it can get out.
        RayHit Cast(Vector3 from, Vector3 to, ClassId kind)
        {
            bool IsInside(RayHit hit) => !hit.Reached && hit.Normal == default && Flat(hit.Stop - from).Length() < Skin;
            RayHit hit = world.Raycast(new MeshQuery(from, to) { Class = kind });
            if (IsInside(hit))
                hit = world.Raycast(new MeshQuery(from, to));
            return IsInside(hit) ? world.Raycast(new MeshQuery(from, to, Knowledge.Nothing)) : hit;
        }
    }
}
