#nullable enable
using System;
using System.Collections.Generic;
using System.Numerics;

namespace Beliefpath.Hosting
{
    /// <summary>What movers and pieces need of a ground, in the engine's positions and units. No call that a frame makes allocates.</summary>
    abstract class Floor
    {
        protected Floor(float unit, Vector3 up) => (Unit, Up) = (unit, up);

        /// <summary>How long the world's unit of length is in the engine.</summary>
        public float Unit { get; }

        /// <summary>The direction that leads out of the ground's plane.</summary>
        public Vector3 Up { get; }

        /// <summary>An offset without its height.</summary>
        public Vector3 Flat(Vector3 offset) => offset - Up * Vector3.Dot(offset, Up);

        /// <summary>An offset in the world's units and along its axes.</summary>
        public abstract Vector2 ToWorld(Vector3 offset);

        /// <summary>The other way round.</summary>
        public abstract Vector3 ToEngine(Vector2 offset);

        /// <summary>Where a character that is put at a position stands, unless that is off the ground.</summary>
        public abstract Vector3? Nearest(Vector3 position);

        public abstract void PollEvents(Results<WorldEvent> into);

        /// <summary>The place that an event is about, given its index in the last poll.</summary>
        public abstract Vector3 PlaceOf(in WorldEvent happened, int index, Vector3 level);

        public abstract (GateShape Shape, GateState State) Gate(GateId gate);

        public abstract bool IsLocked(GateId gate);

        public abstract AgentId AddBody(AgentDef def, Vector3 feet);

        /// <summary>Changes how an agent moves, and with <paramref name="feet"/> puts it there.</summary>
        public abstract void Tune(AgentId agent, in Tuning tuning, Vector3? feet = null);

        public abstract AgentState Read(AgentId agent);

        public abstract ProfileId ProfileOf(AgentId agent);

        public abstract int PatienceOf(AgentId agent);

        /// <summary>Where to show an agent between two ticks. On tiles it is as high as <paramref name="level"/>.</summary>
        public abstract Vector3 Position(AgentId agent, float phase, Vector3 level);

        public abstract Vector3? Waypoint(AgentId agent, Vector3 level);

        /// <summary>Says where an agent that the host moves is. One that has left the map keeps its last place on it.</summary>
        public abstract void Report(AgentId agent, Vector3 feet);

        /// <summary>Where a walk ends that slides along whatever is truly in its way. It opens no door.</summary>
        public abstract Vector3 Slide(Vector3 from, Vector3 to, ClassId kind, float radius);

        /// <summary>The price of the ground under an agent, without tastes.</summary>
        public abstract float PriceUnder(AgentId agent, ClassId kind, Classes classes);

        /// <summary>Sends a body to a position. Returns false if that is off the map.</summary>
        public abstract bool GoTo(AgentId agent, Vector3 goal, float within, bool partial, bool throughWalls);

        /// <summary>Orders a chase, with a search of so many ticks. A pace is in the world's units a tick, and 0 is the chaser's own.</summary>
        public abstract void Chase(AgentId agent, AgentId quarry, float within, bool throughWalls, int search, float quarryPace);

        /// <summary>Orders a patrol, with pauses of so many ticks. Returns false if a stop is off the map.</summary>
        public abstract bool Patrol(AgentId agent, bool isBody, ReadOnlySpan<Vector3> stops, float within, bool throughWalls, int pause, bool toAndFro);

        /// <summary>Returns how many heard it. Off the map, nobody does.</summary>
        public abstract int Noise(Vector3 position, float reach, AgentId by);

        /// <summary>Appends the places where a set thinks that a quarry may be.</summary>
        public abstract void AddLikelyPlaces(BeliefsId beliefs, AgentId quarry, Vector3 level, List<(Vector3 Position, float Likelihood)> places);

        public abstract void Flee(AgentId agent, AgentId hunter, float distance, bool throughWalls);

        public abstract void Explore(AgentId agent);

        /// <summary>How near an order with this stopping distance takes to be near enough.</summary>
        public abstract float Reach(float within);

        /// <summary>How far an agent has yet to go along its path.</summary>
        public abstract float Remaining(AgentId agent, Vector3 feet);

        /// <summary>How far its path gets.</summary>
        public abstract PlanStatus Outlook(AgentId agent);

        /// <summary>The first link that an agent still means to take, with its ends.</summary>
        public abstract (GateId Link, Vector3 From, Vector3 To)? NextLink(AgentId agent, Vector3 level, GateId except);

        /// <summary>Appends the corners that an agent still means to pass. A body on tiles ends at <paramref name="goal"/> if that is on its last tile.</summary>
        public abstract void AddRest(AgentId agent, bool isBody, Vector3 level, Vector3 goal, List<Vector3> corners);

        /// <summary>Appends the corners of the path that an agent would take, after its start.</summary>
        public abstract PlanStatus AddPreview(AgentId agent, bool isBody, Vector3 level, Vector3 goal, List<Vector3> corners);

        public abstract bool Sees(AgentId agent, Vector3 position);

        public abstract string Explain(AgentId agent, string who, Func<Topic, string?> nameOf);
    }
}
