#nullable enable
using System;
using System.Numerics;

namespace Beliefpath.Hosting
{
    /// <summary>
    /// A body on either ground, as an engine's own agent behaves: it follows the ground, turns, and avoids others. The library
    /// steps it, unless its movement is manual or a script has begun to move it too.
    /// </summary>
    public sealed partial class BodyMover : MoverBase
    {
        const float Eyes = 0.8f;
        readonly Tariff tariff;
        Gait gait;
        Tuning tuning;
        ClassId kind;
        Vector3 forward;
        bool hasCone, hasGazeRate, waitsAtGates;

        /// <summary>Adds a body whose object is at <paramref name="position"/>.</summary>
        /// <param name="stage">Where it walks.</param>
        /// <param name="def">What it knows and perceives, in the stage's <see cref="StageBase.Unit"/>. All that says where it is and how it moves is filled in.</param>
        /// <param name="position">On a mesh, it is put on the nearest ground.</param>
        /// <param name="forward">Where it looks.</param>
        /// <param name="gait">How it moves.</param>
        /// <param name="movement">Who moves it.</param>
        /// <param name="kinds">Its own factors and bans for kinds of ground. The size and the body are not used.</param>
        public BodyMover(StageBase stage, AgentDef def, Vector3 position, Vector3 forward, Gait gait, Movement movement = Movement.Glide, ClassDef? kinds = null) : base(stage)
        {
            gait.Check(stage.Unit, stage.TicksPerSecond);
            (this.gait, this.movement, tariff) = (gait, movement, new Tariff(stage, kinds));
            Vector3 feet = Floor.Nearest(position - Lift) ?? throw new ArgumentException($"it is at {position}, which is {(stage is Stage ? "off the map" : "too far from the navigation mesh")}");
            (this.position, destination) = (movement == Movement.Manual ? position - Lift : feet, feet);
            this.forward = Direction(forward) ?? Vector3.Normalize(Floor.ToEngine(Vector2.UnitX));
            (hasCone, waitsAtGates, kind) = (def.ViewAngle < 360, def.WaitsAtGates, tariff.ClassFor(gait));
            (hasGazeRate, visibility) = (def.GazeRate != null, def.Visibility ?? 1);

            // It waits at every gate, since that is how it hears of a link in time to be carried over it.
            (def.Class, def.Solid, def.WaitsAtGates, def.Facing) = (kind, true, true, Floor.ToWorld(this.forward));
            def.ArrivalRadius ??= Math.Min(tariff.Body / 3, 0.25f * Math.Max(gait.Speed / 3.5f / stage.Unit, 1));
            Enlist(Floor.AddBody(def, feet));
            patience = Floor.PatienceOf(Id);
            Retune();
        }

        internal BodyMover(StageBase stage) : base(stage) => tariff = new Tariff(stage, null);

        /// <summary>How it moves. It can change at any time. One that is refused changes nothing.</summary>
        public Gait Gait
        {
            get => gait;
            set
            {
                value.Check(Home.Unit, Home.TicksPerSecond);
                kind = tariff.ClassFor(value);
                gait = value;
            }
        }

        /// <inheritdoc/>
        public override Vector3 Position => position + Lift;

        /// <summary>Where its object should point.</summary>
        public Vector3 Forward => forward;

        /// <inheritdoc/>
        public override Vector3 Facing => hasCone && (hasGazeRate || LooksForQuarry) ? base.Facing : Bearing;

        Vector3 Bearing => gaze != default ? gaze : forward;

        // The library aims a chaser's eyes: at its quarry, down each way out, and from side to side in a search.
        bool LooksForQuarry => errand.IsChase && gaze == default && Status is not (Status.Lost or Status.GaveUp or Status.Idle);

        Vector3 Lift => Home is MeshStage ? Vector3.UnitY * gait.BaseOffset : default;

        float Speed => isStopped ? 0 : gait.Speed;

        /// <summary>What an area, or a kind of tile, costs this body.</summary>
        public float GetAreaCost(int area) => tariff[area];

        /// <summary>Sets that. Its plans take it up when <see cref="Gait"/> is next set, or in its next update.</summary>
        public void SetAreaCost(int area, float cost) => tariff[area] = cost;

        /// <inheritdoc/>
        public override bool Warp(Vector3 destination)
        {
            if (!IsFinite(destination) || Floor.Nearest(destination - Lift) is not Vector3 feet)
                return false;
            (crossing, drift, Velocity) = (default, default, default);
            PutAt(feet);
            return true;
        }

        /// <summary>One frame. Afterwards its object belongs at <see cref="Position"/>, and should point along <see cref="Forward"/>.</summary>
        /// <param name="place">Where the object is, since the game may have moved it. Null if the object does not follow the body.</param>
        /// <param name="direction">Where the object points, since the game may have turned it.</param>
        /// <param name="turns">Whether the body turns the object.</param>
        /// <param name="seconds">The length of the frame.</param>
        /// <returns>Whether it has turned.</returns>
        public bool Update(Vector3? place, Vector3 direction, bool turns, float seconds)
        {
            (forward, kind) = (Direction(direction) ?? forward, tariff.ClassFor(gait));
            Vector3 before = position;
            if (place is Vector3 moved)
                Follow(moved);
            if (movement != Movement.Manual)
                before = position;
            if (!(seconds > 0))
                return false;

            bool isDriven = thrust != null;
            if (IsOnLink)
                Cross(seconds);
            else if (isLed)
                Drift(seconds);
            else if (movement != Movement.Manual)
                position = Floor.Position(Id, Math.Min(Home.Phase, 1), position);
            Velocity = (position - before) / seconds;

            // One that is only pushed aside keeps looking where it did, and a chaser that stands follows its eyes.
            Vector3 looked = forward;
            if (turns && hasCone && NoteAim() == null && !IsOnLink && !isDriven && LooksForQuarry)
                Turn(Facing, seconds);
            else if ((NoteAim() != null || IsPending || IsOnLink || isDriven || gaze != default) && turns)
                Turn(gaze != default ? gaze : Velocity, seconds);
            KeepFacing();
            return forward != looked;
        }

        internal override void BeforeTick()
        {
            Retune();
            if (tuning.Drive == Drive.Host)
            {
                WatchForStall();
                Wish();
            }
            KeepFacing();
        }

        internal override void Persist(Record record)
        {
            base.Persist(record);
            tariff.Persist(record);
            gait.Persist(record);
            tuning.Persist(record).Plain(ref kind).Plain(ref forward).Plain(ref hasCone).Plain(ref hasGazeRate).Plain(ref waitsAtGates);
            errand.Persist(record);
            crossing.Persist(record);
            stall.Persist(record);
            record.Plain(ref patience).Plain(ref isLed).Plain(ref unled).Plain(ref drift).Maybe(ref aim).Plain(ref hasWished).Maybe(ref thrust).Maybe(ref wished);
        }

        private protected override void KeepFacing()
        {
            // Eyes with a rate are only told where the body points, which does not keep them from the quarry.
            if (hasCone && (hasGazeRate || !LooksForQuarry))
                Home.World.SetFacing(Id, Floor.ToWorld(Bearing));
        }

        Vector3? Direction(Vector3 way) => Floor.Flat(way) is var flat && flat.LengthSquared() > 1e-10f ? Vector3.Normalize(flat) : null;

        void Turn(Vector3 way, float seconds)
        {
            if (Floor.Flat(way).Length() < 0.02f * Math.Min(gait.Speed, 1) || Direction(way) is not Vector3 wanted)
                return;
            float angle = MathF.Atan2(Vector3.Dot(Vector3.Cross(forward, wanted), Floor.Up), Vector3.Dot(forward, wanted));
            float most = gait.AngularSpeed * seconds * MathF.PI / 180;
            forward = Math.Abs(angle) <= most ? wanted : Vector3.Transform(forward, Quaternion.CreateFromAxisAngle(Floor.Up, Math.Sign(angle) * most));
        }

        void PutAt(Vector3 feet)
        {
            Floor.Tune(Id, tuning, feet);
            position = feet;
        }

        void Retune()
        {
            float tick = 1 / Home.TicksPerSecond, pace = IsOnLink ? 0 : Speed * tick / Home.Unit;
            bool isHosted = isLed || movement == Movement.Manual;
            var now = new Tuning
            {
                Drive = isHosted ? Drive.Host : Drive.Stepped,
                Class = kind,
                // The library slows a body down by the price of its ground, and an engine's own agent keeps its speed.
                Pace = Math.Min(isHosted || gait.PaceByCost || pace == 0 ? pace : pace * Price(), Gait.Range),
                // Under a script, the limit applies to what is shown, so that the desired velocity is whole at once.
                Acceleration = isLed || RushesIn() ? 0 : Math.Min(gait.Acceleration * tick * tick / Home.Unit, Gait.Range),
                TurnRate = gait.TurnRate * tick < 180 ? gait.TurnRate * tick : 0,
                EyeHeight = Eyes * gait.Height,
                Priority = gait.Priority,
                Layers = gait.AvoidanceLayers,
                Mask = gait.AvoidanceMask,
            };
            if (now.Is(tuning))
                return;
            Floor.Tune(Id, now);
            tuning = now;
        }

        float Price() => Floor.PriceUnder(Id, kind, Home.Classes) is var price && float.IsFinite(price) ? price : 1;

        // The library brakes whatever has a limit on its acceleration, so that is lifted for the last stretch.
        bool RushesIn()
        {
            if (gait.AutoBraking || gait.Acceleration == 0 || Floor.Waypoint(Id, position) is not Vector3 next)
                return false;
            float speed = Direction(next - position) is Vector3 way ? Math.Max(Vector3.Dot(Velocity, way), 0) : 0;
            return speed > 0.9f * gait.Speed && Left() < speed * (speed / (2 * gait.Acceleration) + 3 / Home.TicksPerSecond);
        }
    }
}
