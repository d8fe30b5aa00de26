#nullable enable
using System;
using System.Collections.Generic;
using Beliefpath.Hosting;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.Events;

namespace Beliefpath.Unity
{
    /// <summary>A character that finds its way by what it has seen. Its members are named after NavMeshAgent's.</summary>
    [AddComponentMenu("Beliefpath/Agent"), DefaultExecutionOrder(-99), DisallowMultipleComponent]
    public sealed partial class BeliefpathAgent : BeliefpathPart
    {
        [Header("Moving")]
        [Tooltip("Glide: it moves its transform. Manual: you move it, towards steeringTarget or at safeVelocity. Crowd: it steps from tile to tile among other units, and a body glides.")]
        public Movement movement;
        [Tooltip("In Unity's units a second. It can be changed at any time."), Min(0)]
        public float speed = 3.5f;
        [Tooltip("How near to a destination or a quarry is near enough, with that in sight. Each order reads it."), Min(0)]
        public float stoppingDistance;
        [Tooltip("Whether the stopping distance ignores walls and shut doors. Each order reads it.")]
        public bool throughWalls;
        [Tooltip("With no way to a destination, whether it goes as near as it can. Each order reads it. On a NavMesh it always does.")]
        public bool partialPaths;
        [Tooltip("Whether dear ground slows it down, and in a crowd diagonal steps too.")]
        public bool paceByCost;
        [Tooltip("Whether it looks for another way when it finds a gate on its path shut. If not, it then loses its order.")]
        public bool autoRepath = true;
        public BeliefpathClass? moveClass;
        [Tooltip("Whether others must go round it while it stands, rather than push it aside or walk through it.")]
        public bool holds;
        [Tooltip("How far off its path it may be moved before it plans again, in Unity's units. 0 is two tiles, or on a NavMesh two units."), Min(0)]
        public float strayDistance;
        // <generated engines.unity_fields AgentDef Movement Crowd>
        [Tooltip("Whether it waits to be resumed before it opens or tries a door or takes a link, so that the host can play an animation.")]
        public bool waitsAtGates;
        [Tooltip("For a solid agent: for how long it may be held up before it says so. In ticks."), Min(1)]
        public int patience = 100;
        [Tooltip("Its side. Solid agents give way only to their own, and those of one side other than 0 do not spot each other."), Min(0)]
        public int side;
        // </generated>

        [Header("Body")]
        [Tooltip("On tiles: whether it is a disc that walks at any angle to the very point, and avoids other bodies. On a NavMesh it always is.")]
        public bool isBody;
        [Tooltip("How far it keeps from other bodies, shut doors and obstacles, and on tiles from walls."), Min(0.01f)]
        public float radius = 0.5f;
        [Tooltip("On a NavMesh: it sees from 0.8 of this, and is seen there. Lower it to crouch behind cover."), Min(0)]
        public float height = 2;
        [Tooltip("On a NavMesh: how far above the ground its transform is.")]
        public float baseOffset;
        [Tooltip("How fast its velocity may change, in Unity's units a second squared. 0 is no limit."), Min(0)]
        public float acceleration = 8;
        [Tooltip("How fast it turns to face the way that it goes, in degrees a second."), Min(0)]
        public float angularSpeed = 120;
        [Tooltip("How fast the way that it goes may turn, as for a cart, in degrees a second. 0 is no limit."), Min(0)]
        public float turnRate;
        [Tooltip("Whether it slows down before its destination.")]
        public bool autoBraking = true;
        [Tooltip("Whether it is carried over links. If not, move it over yourself while isOnOffMeshLink, and call CompleteOffMeshLink.")]
        public bool autoTraverseOffMeshLink = true;
        [Tooltip("One bit for each area of the NavMesh, or kind of tile, that it may use.")]
        public int areaMask = NavMesh.AllAreas;
        [Tooltip("With None it avoids nobody, though others avoid it. All other values are the same.")]
        public ObstacleAvoidanceType obstacleAvoidanceType = ObstacleAvoidanceType.HighQualityObstacleAvoidance;
        [Tooltip("Those with a higher number keep out of its way."), Range(0, LeastImportant)]
        public int avoidancePriority = 50;
        [Tooltip("The layers that it is on, for avoidance only: one bit for each.")]
        public int avoidanceLayers = 1;
        [Tooltip("The layers whose bodies it avoids.")]
        public int avoidanceMask = ~0;

        [Header("Knowing")]
        [Tooltip("How far it sees, in Unity's units."), Min(0)]
        public float sight = 8;
        [Tooltip("How far it sees all round, beside its cone, in Unity's units. It never sees farther than its sight."), Min(0)]
        public float nearSight;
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
        [Tooltip("Whether it puts its belief set under fog, so that it knows only the terrain that it has seen. One that joins a set with fog has it anyway.")]
        public bool fog;
        [Tooltip("What the set then takes an unseen tile to cost. Above 1, it prefers ground that it knows."), Min(0.5f)]
        public float unseenPrice = 1.0f;
        [Tooltip("How keen its ears are, up to 16: it hears a noise from so many times its reach. 0 is deaf."), Min(0)]
        public float hearing = 1.0f;
        [Tooltip("The share of their ranges within which others see it, from 0 to 1. Lower it for crouching or darkness."), Min(0)]
        public float visibility = 1.0f;
        // </generated>

        [Header("Guarding")]
        [Tooltip("How fast its eyes turn, in degrees a second. 0 is no limit. It does not slow the walk."), Min(0)]
        public float gazeRate;
        [Tooltip("For how many seconds it searches for a quarry whose trail it has lost. Each chase reads it."), Min(0)]
        public float searchTime;
        [Tooltip("How fast it takes that quarry to be, in Unity's units a second. 0 is as fast as itself. Each chase reads it."), Min(0)]
        public float quarrySpeed;
        [Tooltip("If there are any, it starts on a patrol of these places.")]
        public Transform[] patrolStops = Array.Empty<Transform>();
        [Tooltip("For how many seconds it stands at each stop. Each patrol reads it."), Min(0)]
        public float patrolPause;
        [Tooltip("Whether it turns back at the last stop, rather than go on to the first. Each patrol reads it.")]
        public bool patrolToAndFro;

        [Header("Events")]
        public UnityEvent onArrived = new();
        [Tooltip("It has found a gate on its way shut. The gate is null if no component made it.")]
        public UnityEvent<BeliefpathGate?> onSurprised = new();
        [Tooltip("It has stopped short of its goal, for this reason. It keeps its order, and may set off again.")]
        public UnityEvent<EventKind> onFailed = new();
        [Tooltip("A watched agent that is of neither its team nor its side has come into its view. The agent is null if no component made it.")]
        public UnityEvent<BeliefpathAgent?> onSpotted = new();
        [Tooltip("An agent that it had spotted has left its view.")]
        public UnityEvent<BeliefpathAgent?> onLostSight = new();
        public UnityEvent<Noise> onHeard = new();
        [Tooltip("It has lost its quarry's trail here, and begins to search. A search that finds nobody ends in On Failed, as Lost.")]
        public UnityEvent<Vector3> onSearching = new();
        [Tooltip("It has tried this door, and found it locked.")]
        public UnityEvent<BeliefpathGate?> onFoundLocked = new();
        [Tooltip("It has come to this stop of its patrol.")]
        public UnityEvent<Vector3> onVisited = new();
        [Tooltip("It passes over this stop of its patrol, which it cannot reach.")]
        public UnityEvent<Vector3> onSkipped = new();
        public UnityEvent<BeliefpathGate?> onOpened = new();
        [Tooltip("It waits at this gate for Resume.")]
        public UnityEvent<BeliefpathGate?> onWaiting = new();

        const int LeastImportant = 99;
        // What the transform's scale made of the body's width and height when it joined.
        (float Width, float Height) scale = (1, 1);
        bool isFlat, wasFollowed = true;
        string? complaint;
        Vector3? tried;

        /// <summary>Every event about it, with all of its details.</summary>
        public event Action<WorldEvent>? Happened;

        /// <summary>Its handle in its world.</summary>
        public AgentId Id => Mover.Id;

        /// <summary>Its belief set, or its team's.</summary>
        public BeliefsId Beliefs => Mover.Beliefs;

        /// <summary>How its order stands.</summary>
        public Status status => Mover.Status;

        /// <summary>Where its cone of sight points. In 2D, where nothing turns its transform, choose its sprite by this.</summary>
        public Vector3 facing => Mover.Facing.ToUnity();

        /// <summary>For a body with Manual movement: how you would like to move it, in units a second. Null stands for <see cref="desiredVelocity"/>.</summary>
        public Vector3? wishedVelocity
        {
            get => Body.WishedVelocity?.ToUnity();
            set => Body.WishedVelocity = value?.ToNumerics();
        }

        /// <summary>For such a body: the nearest velocity to that which walls, other bodies and its limits allow. Give it to your physics.</summary>
        public Vector3 safeVelocity => Body.SafeVelocity.ToUnity();

        private protected override bool Moves => true;

        /// <summary>Its mover, with the fields as they are now.</summary>
        internal MoverBase Mover
        {
            get
            {
                var mover = Own<MoverBase>();
                Apply(mover);
                return mover;
            }
        }

        BodyMover Body => Mover as BodyMover ?? throw new InvalidOperationException($"{name} steps from tile to tile, and this needs a body: set Is Body.");

        bool IsFollowed => updatePosition || movement == Movement.Manual;

        Gait Gait => new()
        {
            Radius = radius * scale.Width,
            Height = height * scale.Height,
            BaseOffset = baseOffset * scale.Height,
            Speed = speed,
            Acceleration = acceleration,
            AngularSpeed = angularSpeed,
            TurnRate = turnRate,
            AutoBraking = autoBraking,
            PaceByCost = paceByCost,
            AutoTraverseLinks = autoTraverseOffMeshLink,
            AreaMask = areaMask,
            Priority = LeastImportant - Math.Clamp(avoidancePriority, 0, LeastImportant),
            AvoidanceLayers = avoidanceLayers,
            AvoidanceMask = obstacleAvoidanceType == ObstacleAvoidanceType.NoObstacleAvoidance ? 0 : avoidanceMask,
        };

        /// <summary>Sends it to where it last saw <paramref name="quarry"/>, and again whenever it sees it elsewhere. It then searches for its <see cref="searchTime"/>.</summary>
        public void Chase(BeliefpathAgent quarry) =>
            Mover.Chase(quarry.Mover, stoppingDistance, movement == Movement.Manual && Mover is Mover && Scenery.IsSolid(this) && Scenery.IsSolid(quarry));

        /// <summary>Sends it away from where it last saw <paramref name="hunter"/>.</summary>
        public void Flee(BeliefpathAgent hunter, float safeDistance = 24) => Mover.Flee(hunter.Mover, safeDistance);

        /// <summary>Sends it to see all that it can reach, after which it has arrived. It needs fog. Teammates spread out.</summary>
        public void Explore() => Mover.Explore();

        /// <summary>Lets it through the gate at which it waits.</summary>
        public void Resume() => Mover.Resume();

        /// <summary>Turns its cone of sight, and keeps it so until it is sent somewhere else or this is given zero.</summary>
        public void Face(Vector3 direction) => Mover.Face(direction.ToNumerics());

        /// <summary>Whether a position is within its sight and its cone, with nothing in between.</summary>
        public bool CanSee(Vector3 position) => Mover.CanSee(position.ToNumerics());

        /// <summary>Tells another agent all that it believes. The newer belief wins.</summary>
        public void Tell(BeliefpathAgent listener) => Home.AnyStage.World.Tell(Id, listener.Id);

        /// <summary>Lets it learn the truth about a gate now, as by a noise.</summary>
        public void Perceive(BeliefpathGate gate) => Home.AnyStage.World.Perceive(Id, gate.Id);

        /// <summary>Plants a belief about a gate, true or false.</summary>
        public void Believe(BeliefpathGate gate, bool open) => Home.AnyStage.World.Believe(Beliefs, gate.Id, open ? GateState.Open : GateState.Closed);

        /// <summary>Says which of its beliefs bend its path. It reads the truth, so it is for debugging.</summary>
        public string Explain() => Mover.Explain(name, Home.NameOf);

        internal override bool Fits(Piece piece) => isBody || IsOnMesh ? piece is BodyMover : piece is Mover;

        private protected override Piece Join(BeliefpathWorld to, StageBase stage)
        {
            Measure(to);
            tried = transform.position;
            var def = new AgentDef(default)
            {
                Perception = omniscient ? Perception.Omniscient : Perception.Sight(sight / stage.Unit),
                NearSight = nearSight / stage.Unit,
                StrayDistance = strayDistance > 0 ? strayDistance / stage.Unit : null,
                Beliefs = team == "" ? default : stage.Team(team),
                Memory = stage.MemoryOf(memory),
                Profile = to.IdOf(profile),
                Keys = keys.ConvertAll(key => (uint)key).ToArray(),
                Solid = holds,
                Holds = holds,
                GazeRate = stage.GazeRateOf(gazeRate),
                // <generated engines.unity_settings AgentDef>
                ViewAngle = viewAngle,
                MaxPlans = maxPlans,
                Disposition = disposition,
                Watched = watched,
                WaitsAtGates = waitsAtGates,
                Patience = patience,
                Fog = fog,
                UnseenPrice = unseenPrice,
                Side = side,
                Hearing = hearing,
                Visibility = visibility,
                // </generated>
            };
            System.Numerics.Vector3 position = transform.position.ToNumerics(), ahead = Ahead(isFlat).ToNumerics();
            MoverBase mover;
            if (stage is Stage tiles && !isBody)
            {
                def.Class = to.IdOf(moveClass);
                def.Facing = System.Numerics.Vector2.Normalize(tiles.Space.ToMapDirection(ahead)) is var facing && float.IsFinite(facing.X) ? facing : null;
                mover = new Mover(tiles, def, position, movement, moveClass != null ? moveClass.size : 1);
            }
            else
            {
                mover = new BodyMover(stage, def, position, ahead, Gait, movement, moveClass != null ? moveClass.ToDef() : null);
                Show(mover);
            }
            mover.HappenedAt += Raise;
            BeginPatrol(mover);
            return mover;
        }

        private protected override void Restore(BeliefpathWorld to, Piece loaded)
        {
            var mover = (MoverBase)loaded;
            Measure(to);
            (isStopped, movement) = (mover.IsStopped, mover.Movement);
            to.Recall(profile, mover.Profile);
            mover.HappenedAt += Raise;
        }

        // One that is taken from a pool starts afresh.
        private protected override void Retire() => isStopped = false;

        void Measure(BeliefpathWorld to)
        {
            Vector3 size = to.IsOnMesh ? transform.lossyScale : Vector3.one;
            (isFlat, scale) = (to.map.IsFlat, (Math.Max(Math.Abs(size.x), Math.Abs(size.z)), Math.Abs(size.y)));
        }

        void Apply(MoverBase mover)
        {
            (mover.ThroughWalls, mover.IsStopped, mover.AutoRepath) = (throughWalls, isStopped, autoRepath);
            (mover.SearchTime, mover.QuarrySpeed, mover.Visibility) = (searchTime, quarrySpeed, visibility);
            if (mover is BodyMover body)
                body.Gait = Gait;
            else
                ((Mover)mover).PaceByCost = paceByCost;
        }

        void Show(MoverBase mover)
        {
            // Unity's own comparison ignores rounding, which must not disturb a rigid body.
            Vector3 place = mover.Position.ToUnity(), now = transform.position;
            if (movement == Movement.Manual ? place != now : updatePosition && place.ToNumerics() != now.ToNumerics())
                transform.position = place;
        }

        Vector3 Ahead(bool isFlat) => isFlat ? transform.right : transform.forward;

        void Update()
        {
            if (Joined is not MoverBase mover)
            {
                // One that was spawned off the map, as in the air, tries again as it moves.
                if (tried is Vector3 last && Vector3.Distance(transform.position, last) > radius)
                {
                    tried = null;
                    Rejoin();
                }
                return;
            }
            try
            {
                Apply(mover);
                complaint = null;
            }
            catch (Exception error) when (error is BeliefpathException or ArgumentException)
            {
                if (complaint != error.Message)
                    Debug.LogError($"{name} keeps its last settings: {complaint = error.Message}", this);
            }

            // A transform that has been left to itself jumps back to the body.
            System.Numerics.Vector3? place = IsFollowed && wasFollowed ? transform.position.ToNumerics() : null;
            wasFollowed = IsFollowed;
            if (mover is BodyMover body)
                Walk(body, place);
            else
                ((Mover)mover).Update(place ?? mover.Position, speed, Time.deltaTime);
            Show(mover);
        }

        // In 2D only the cone turns, since few sprites should.
        void Walk(BodyMover body, System.Numerics.Vector3? place)
        {
            bool isManual = movement == Movement.Manual;
            Vector3 ahead = isFlat && !isManual ? body.Forward.ToUnity() : Ahead(isFlat);
            body.SetStoppingDistance(stoppingDistance);
            if (!body.Update(place, ahead.ToNumerics(), !isManual && (updateRotation || isFlat), Time.deltaTime) || isFlat)
                return;
            Vector3 forward = body.Forward.ToUnity();
            transform.rotation = updateUpAxis ? Quaternion.LookRotation(forward, Vector3.up)
                : Quaternion.AngleAxis(Vector3.SignedAngle(new Vector3(ahead.x, 0, ahead.z), forward, Vector3.up), Vector3.up) * transform.rotation;
        }

        void Raise(WorldEvent happened, System.Numerics.Vector3 place)
        {
            BeliefpathGate? gate = happened.Gate.IsNull ? null : Home.GateOf(happened.Gate);
            // A handler may disable this agent, which then has no home to ask.
            var other = happened.Other.IsNull ? null : Home.PartOf(happened.Other) as BeliefpathAgent;
            float unit = Home.AnyStage.Unit;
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
                    onSpotted.Invoke(other);
                    break;
                case EventKind.LostSight:
                    onLostSight.Invoke(other);
                    break;
                case EventKind.Heard:
                    onHeard.Invoke(new Noise(place.ToUnity(), (float)happened.Loudness * unit, other));
                    break;
                case EventKind.Searching:
                    onSearching.Invoke(place.ToUnity());
                    break;
                case EventKind.FoundLocked:
                    onFoundLocked.Invoke(gate);
                    break;
                case EventKind.Visited:
                    onVisited.Invoke(place.ToUnity());
                    break;
                case EventKind.Skipped:
                    onSkipped.Invoke(place.ToUnity());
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
            if (Joined != null)
            {
                bool hasFog = Home.AnyStage is Stage tiles && tiles.World.HasFog(Beliefs);
                StageGizmos.Draw(Home.AnyStage, new DrawOptions { Agent = Id, Terrain = hasFog, Routes = true, Sight = true });
                UnityEditor.Handles.Label(transform.position, Explain());
            }
            DrawPatrol();
            if (Wanted is not BeliefpathWorld wanted)
                return;
            if (Joined == null)
                Measure(wanted);
            Vector3 up = isFlat ? Vector3.forward : Vector3.up, tall = wanted.IsOnMesh ? up * Gait.Height : Vector3.zero;
            Vector3 feet = transform.position - (wanted.IsOnMesh ? up * Gait.BaseOffset : Vector3.zero);
            UnityEditor.Handles.color = new Color(0.4f, 1, 0.6f, 1);
            if (isBody || wanted.IsOnMesh)
            {
                UnityEditor.Handles.DrawWireDisc(feet, up, Gait.Radius);
                UnityEditor.Handles.DrawWireDisc(feet + tall, up, Gait.Radius);
            }
            UnityEditor.Handles.color = new Color(1, 1, 0.6f, 0.1f);
            if (!omniscient && Joined == null)
                UnityEditor.Handles.DrawSolidArc(feet + tall * 0.8f, up, Quaternion.AngleAxis(-viewAngle / 2, up) * Ahead(isFlat), viewAngle, sight);
        }
#endif
    }
}
