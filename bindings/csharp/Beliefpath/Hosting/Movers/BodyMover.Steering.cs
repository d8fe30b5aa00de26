// A body that the game moves, wholly or in part. The library is told where it is and how it would like to move, and says how it can.
#nullable enable
using System;
using System.Numerics;

namespace Beliefpath.Hosting
{
    public sealed partial class BodyMover
    {
        // For how many seconds a script must have left a standing body alone before the library steps it again.
        const float Leash = 0.5f;
        bool isLed, hasWished;
        float unled;
        Vector3 drift;
        Vector3? thrust, wished, aim;
        Stall stall;
        int patience;

        /// <summary>Along its path at its speed, slowing for the end. While a script moves it too, this also keeps it clear of others.</summary>
        public override Vector3 DesiredVelocity => isLed && hasWished && !IsOnLink && Speed > 0 && (HasPath || IsPending) ? SafeVelocity : AlongPath();

        /// <summary>With manual movement, how the game would like to move it. Null stands for <see cref="DesiredVelocity"/>.</summary>
        public Vector3? WishedVelocity
        {
            get => wished;
            set => wished = value is Vector3 wish ? Finite(wish, "wished velocity") : null;
        }

        /// <summary>With manual movement, the velocity nearest to its wish that walls, other bodies and its limits allowed in the last tick. Otherwise, how it moves.</summary>
        public Vector3 SafeVelocity => tuning.Drive == Drive.Stepped ? Velocity
            : hasWished && Speed > 0 && !IsOnLink ? Floor.ToEngine(Home.World.SafeVelocity(Id)) * Home.TicksPerSecond : default;

        /// <summary>Takes up a move that the game has made to its object. A far one is a warp.</summary>
        public void Follow(Vector3 place)
        {
            Vector3 feet = Finite(place, "position") - Lift;
            float moved = Floor.Flat(feet - position).Length();
            if (IsOnLink)
            {
                position = gait.AutoTraverseLinks ? position : feet;
            }
            else if (movement == Movement.Manual)
            {
                if (feet != position)
                    Floor.Report(Id, position = feet);
            }
            else if (Vector3.Distance(feet, position) > Math.Max(4 * gait.Radius, gait.Height) + gait.Speed / 4)
            {
                Warp(place);
            }
            // A parent's transform rounds what is written to its child.
            else if (moved > 1e-4f + 1e-6f * position.Length())
            {
                MoveTo(place);
            }
            else if (Home is Stage)
            {
                position = feet;
            }
        }

        /// <summary>Moves it towards a position now, along the ground and sliding along what is in the way. It keeps its order.</summary>
        public void MoveTo(Vector3 place)
        {
            Vector3 feet = Finite(place, "position") - Lift;
            if (IsOnLink)
            {
                position = feet;
                return;
            }
            Lead();
            Shift(feet);
        }

        /// <summary>Makes it move at this velocity in its next update, whatever its path and limits. It then goes on from that.</summary>
        public void SetVelocity(Vector3 velocity)
        {
            Vector3 flat = Floor.Flat(Finite(velocity, "velocity"));
            if (movement == Movement.Manual)
                throw new InvalidOperationException("the game moves this body: set its wished velocity, and move it at its safe one");
            Lead();
            (thrust, Velocity) = (flat, flat);
        }

        static Vector3 Finite(Vector3 vector, string name) => float.IsFinite(vector.LengthSquared()) ? vector : throw new ArgumentException($"the {name} must be finite, not {vector}");

        void Lead()
        {
            unled = 0;
            if (isLed || movement == Movement.Manual)
                return;
            (isLed, hasWished, drift) = (true, false, Floor.Flat(Velocity));
            Retune();
            Floor.Report(Id, position);
        }

        void Shift(Vector3 feet)
        {
            if (Floor.Flat(feet - position) != default)
                Floor.Report(Id, position = Floor.Slide(position, feet, kind, tariff.Body));
        }

        void Drift(float seconds)
        {
            Vector3 before = position, change = (hasWished ? SafeVelocity : AlongPath()) - drift;
            float most = gait.Acceleration > 0 ? gait.Acceleration * seconds : float.PositiveInfinity;
            drift = thrust ?? drift + (change.Length() > most ? Vector3.Normalize(change) * most : change);
            Shift(position + drift * seconds);
            // What a wall has stopped is lost, but not what rounding has.
            Vector3 made = Floor.Flat(position - before) / seconds;
            if (Vector3.Distance(made, drift) * seconds > 2e-3f * Home.Unit)
                drift = made;
            (thrust, unled) = (null, unled + seconds);
            if (unled < Leash || drift.Length() > 0.05f * gait.Speed)
                return;
            (isLed, hasWished, drift) = (false, false, default);
            SetHeldUp(stall.Release(position / Home.Unit));
            Retune();
        }

        // A script that leads it may set a velocity of its own, and so let it stand.
        void WatchForStall()
        {
            float speed = IsOnLink ? 0 : (isLed ? drift : SafeVelocity).Length();
            SetHeldUp(stall.Watch(position / Home.Unit, speed / Home.TicksPerSecond / Home.Unit, patience));
        }

        void SetHeldUp(bool? news)
        {
            if (news is bool isHeldUp)
                Home.World.SetHeldUp(Id, isHeldUp);
        }

        // One that has never had an order or a wish, such as a player, gives way to nobody.
        void Wish()
        {
            Vector3 wish = movement == Movement.Manual && wished is Vector3 own ? own : AlongPath();
            hasWished |= wish != default || wished != null;
            Vector2 step = Floor.ToWorld(wish) / Home.TicksPerSecond;
            if (hasWished)
                Home.World.SetWishedVelocity(Id, step.Length() > Gait.Range / 2 ? Vector2.Normalize(step) * Gait.Range / 2 : step);
        }

        Vector3 AlongPath()
        {
            if (Speed == 0 || Direction(SteeringTarget - position) is not Vector3 way)
                return default;
            float speed = gait.PaceByCost ? Speed / Price() : Speed;
            if (IsOnLink || Floor.Waypoint(Id, position) == null)
                return way * speed;
            float left = Left();
            if (gait.AutoBraking && gait.Acceleration > 0)
            {
                // A wish is a tick old by the time that it has been carried out.
                float lag = gait.Acceleration / Home.TicksPerSecond;
                speed = Math.Min(speed, MathF.Sqrt(lag * lag + 2 * gait.Acceleration * left) - lag);
            }
            return way * Math.Min(float.IsNaN(speed) ? Speed : speed, left * Home.TicksPerSecond);
        }
    }
}
