#nullable enable
using System;
using System.Collections.Generic;
using Beliefpath.Hosting;
using UnityEngine;
using UnityEngine.Events;

namespace Beliefpath.Unity
{
    /// <summary>A character that finds its way by what it has seen. Its members are named after NavMeshAgent's.</summary>
    [AddComponentMenu("Beliefpath/Agent"), DisallowMultipleComponent]
    public sealed class BeliefpathAgent : BeliefpathPart
    {
        [Header("Moving")]
        [Tooltip("Glide: it moves its transform. Manual: you move it towards steeringTarget. Crowd: it steps among other units.")]
        public Movement movement;
        [Tooltip("In Unity's units a second. It can be changed at any time."), Min(0)]
        public float speed = 3.5f;
        [Tooltip("How near to a destination or a quarry is near enough, with that in sight. Each order reads it."), Min(0)]
        public float stoppingDistance;
        [Tooltip("Whether the stopping distance ignores walls and shut doors. Each order reads it.")]
        public bool throughWalls;
        [Tooltip("With no way to a destination, whether it goes as near as it can. Each order reads it.")]
        public bool partialPaths;
        public BeliefpathClass? moveClass;
        [Tooltip("Whether a crowd's units must go round it, rather than push it aside or walk through it.")]
        public bool holds;
        // <generated engines.unity_fields AgentDef Movement Crowd>
        [Tooltip("Whether it waits to be resumed before it opens a door or takes a link, so that the host can play an animation.")]
        public bool waitsAtGates;
        [Tooltip("For an agent that the host moves: how far off its path it plans again. In tiles."), Min(0)]
        public float strayDistance = 2.0f;
        [Tooltip("For a solid agent: for how long others may hold it up before it says so. In ticks."), Min(1)]
        public int patience = 100;
        // </generated>

        [Header("Knowing")]
        [Tooltip("How far it sees, in Unity's units."), Min(0)]
        public float sight = 8;
        [Tooltip("Whether it always knows the truth, as with any other pathfinder.")]
        public bool omniscient;
        [Tooltip("Agents with the same team name share their beliefs.")]
        public string team = "";
        [Tooltip("When it knows no way, it doubts what it saw more than this many seconds ago, and goes to look. 0 is the default of 600 ticks, and Infinity is never."), Min(0)]
        public float memory;
        public BeliefpathProfile? profile;
        [Tooltip("The keys that it starts with.")]
        public List<int> keys = new();
        // <generated engines.unity_fields AgentDef Perception Mind>
        [Tooltip("The width of its cone of sight. In degrees."), Range(0, 360)]
        public float viewAngle = 360.0f;
        [Tooltip("If above 0, it gives up for good rather than make more plans than this for one order, counting the first and those that a gate forced. With 0 it gives up once gates that had stopped it before have done so 30 times, and tries again later."), Min(0)]
        public int maxPlans;
        [Tooltip("How it feels about gates that it knows nothing of. An optimist assumes that they are open. The cautious prefers gates that it knows, and the explorer those that it does not.")]
        public Disposition disposition;
        [Tooltip("Whether others remember where they saw it. Being chased or fled from sets this.")]
        public bool watched;
        // </generated>

        [Header("Events")]
        public UnityEvent onArrived = new();
        [Tooltip("It has found a gate on its way shut. The gate is null if no component made it.")]
        public UnityEvent<BeliefpathGate?> onSurprised = new();
        [Tooltip("It has stopped short of its goal, for this reason. It keeps its order, and may set off again.")]
        public UnityEvent<EventKind> onFailed = new();
        [Tooltip("A watched agent that is no teammate has come into its view. The agent is null if no component made it.")]
        public UnityEvent<BeliefpathAgent?> onSpotted = new();
        public UnityEvent<BeliefpathGate?> onOpened = new();
        [Tooltip("It waits at this gate for Resume.")]
        public UnityEvent<BeliefpathGate?> onWaiting = new();

        Mover? mover;

        /// <summary>Every event about it, with all of its details.</summary>
        public event Action<WorldEvent>? Happened;

        /// <summary>Its handle in its world.</summary>
        public AgentId Id => Mover.Id;

        /// <summary>Its belief set, or its team's.</summary>
        public BeliefsId Beliefs => Mover.Info.Beliefs;

        /// <summary>How its order stands.</summary>
        public Status status => Mover.Info.Status;

        /// <summary>The last destination that it accepted.</summary>
        public Vector3 destination { get; private set; }

        /// <summary>Holds it still without taking its order away.</summary>
        public bool isStopped { get; set; }

        /// <summary>How it moved in the last frame, in units a second.</summary>
        public Vector3 velocity { get; private set; }

        /// <summary>The next corner of its path, or else where it is.</summary>
        public Vector3 steeringTarget => Mover.SteeringTarget.ToUnity();

        /// <summary>Whether it has a path to walk.</summary>
        public bool hasPath => Mover.HasPath;

        /// <summary>Whether it has an order, and waits for its plan.</summary>
        public bool pathPending => Mover.PathPending;

        /// <summary>What the rest of its path costs as far as it knows: on plain floor, its length. Infinity while it waits for its plan.</summary>
        public float remainingDistance => Mover.RemainingDistance;

        internal override Topic Topic => mover?.Id ?? default;

        Mover Mover
        {
            get
            {
                _ = Home;
                return mover!;
            }
        }

        /// <summary>Sends it to a position. It plans in the next tick. Returns false if the position is off the map.</summary>
        public bool SetDestination(Vector3 target)
        {
            Mover.ThroughWalls = throughWalls;
            bool accepted = Mover.SetDestination(target.ToNumerics(), stoppingDistance, partialPaths);
            if (accepted)
                destination = target;
            return accepted;
        }

        /// <summary>Sends it to where it last saw <paramref name="quarry"/>, and again whenever it sees it elsewhere.</summary>
        public void Chase(BeliefpathAgent quarry)
        {
            Mover.ThroughWalls = throughWalls;
            Mover.Chase(quarry.Mover, stoppingDistance, movement == Movement.Manual && Scenery.IsSolid(this) && Scenery.IsSolid(quarry));
        }

        /// <summary>Sends it away from where it last saw <paramref name="hunter"/>.</summary>
        public void Flee(BeliefpathAgent hunter, float safeDistance = 24) => Mover.Flee(hunter.Mover, safeDistance);

        /// <summary>Takes its order away.</summary>
        public void ResetPath() => Home.World.Stop(Id);

        /// <summary>Lets it through the gate at which it waits.</summary>
        public void Resume() => Home.World.Resume(Id);

        /// <summary>Puts it at a position at once, or in a crowd on the nearest free tile. Returns false if that is off the map.</summary>
        public bool Warp(Vector3 position)
        {
            bool accepted = Mover.Warp(position.ToNumerics());
            if (accepted)
                transform.position = position;
            return accepted;
        }

        /// <summary>Turns its cone of sight, and keeps it so until it is sent somewhere else or this is given zero.</summary>
        public void Face(Vector3 direction) => Mover.Face(direction.ToNumerics());

        /// <summary>Whether a position is within its sight and its cone, with nothing in between.</summary>
        public bool CanSee(Vector3 position)
        {
            Tile tile = Home.TileAt(position);
            return Home.Stage.Bounds.Contains(tile) && Home.World.Sees(Id, tile);
        }

        /// <summary>Tells another agent all that it believes. The newer belief wins.</summary>
        public void Tell(BeliefpathAgent listener) => Home.World.Tell(Id, listener.Id);

        /// <summary>Lets it learn the truth about a gate now, as by a noise.</summary>
        public void Perceive(BeliefpathGate gate) => Home.World.Perceive(Id, gate.Id);

        /// <summary>Plants a belief about a gate, true or false.</summary>
        public void Believe(BeliefpathGate gate, bool open) => Home.World.Believe(Beliefs, gate.Id, open ? GateState.Open : GateState.Closed);

        /// <summary>Says which of its beliefs bend its path. It reads the truth, so it is for debugging.</summary>
        public string Explain() => Home.World.Explain(Id, name, topic => Home.PartOf(topic) is BeliefpathPart part ? part.name : null).Sentence;

        private protected override void Join(BeliefpathWorld to, Stage stage)
        {
            var def = new AgentDef(default)
            {
                Perception = omniscient ? Perception.Omniscient : Perception.Sight(sight / stage.Space.CellSize),
                Beliefs = team == "" ? default : stage.Team(team),
                Memory = stage.MemoryOf(memory),
                Class = to.IdOf(moveClass),
                Profile = to.IdOf(profile),
                Keys = keys.ConvertAll(key => (uint)key).ToArray(),
                Facing = System.Numerics.Vector2.Normalize(stage.Space.ToMapDirection(Ahead(to.map.IsFlat).ToNumerics())) is var ahead && float.IsFinite(ahead.X) ? ahead : null,
                Solid = holds,
                Holds = holds,
                // <generated engines.unity_settings AgentDef>
                ViewAngle = viewAngle,
                MaxPlans = maxPlans,
                Disposition = disposition,
                Watched = watched,
                WaitsAtGates = waitsAtGates,
                StrayDistance = strayDistance,
                Patience = patience,
                // </generated>
            };
            mover = new Mover(stage, def, transform.position.ToNumerics(), movement, moveClass != null ? moveClass.size : 1);
            mover.Happened += Raise;
        }

        private protected override void Leave(Stage stage) => mover?.Dispose();

        Vector3 Ahead(bool isFlat) => isFlat ? transform.right : transform.forward;

        void Update()
        {
            if (Joined == null)
                return;
            Vector3 before = transform.position;
            var after = Mover.Update(before.ToNumerics(), isStopped ? 0 : speed, Time.deltaTime);
            if (after != before.ToNumerics())
                transform.position = after.ToUnity();
            velocity = Mover.Velocity.ToUnity();
        }

        void Raise(WorldEvent happened)
        {
            BeliefpathGate? gate = happened.Gate.IsNull ? null : Home.GateOf(happened.Gate);
            Happened?.Invoke(happened);
            switch (happened.Kind)
            {
                case EventKind.Arrived:
                    onArrived.Invoke();
                    break;
                case EventKind.Surprised:
                    onSurprised.Invoke(gate);
                    break;
                case EventKind.Spotted:
                    onSpotted.Invoke(Home.PartOf(happened.Other) as BeliefpathAgent);
                    break;
                case EventKind.Opened:
                    onOpened.Invoke(gate);
                    break;
                case EventKind.Waiting:
                    onWaiting.Invoke(gate);
                    break;
                case EventKind.Unreachable or EventKind.GaveUp or EventKind.Partial or EventKind.Blocked or EventKind.Cornered or EventKind.Lost:
                    onFailed.Invoke(happened.Kind);
                    break;
            }
        }

#if UNITY_EDITOR
        void OnDrawGizmosSelected()
        {
            if (Joined is Stage stage)
            {
                StageGizmos.Draw(stage, new DrawOptions { Agent = Id, Terrain = false, Routes = true, Sight = true });
                UnityEditor.Handles.Label(transform.position, Explain());
            }
            else if (!omniscient && Wanted is BeliefpathWorld wanted)
            {
                Vector3 up = wanted.map.IsFlat ? Vector3.forward : Vector3.up;
                UnityEditor.Handles.color = new Color(1, 1, 0.6f, 0.1f);
                UnityEditor.Handles.DrawSolidArc(transform.position, up, Quaternion.AngleAxis(-viewAngle / 2, up) * Ahead(wanted.map.IsFlat), viewAngle, sight);
            }
        }
#endif
    }
}
