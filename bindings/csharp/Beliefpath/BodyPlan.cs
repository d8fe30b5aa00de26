#nullable enable
using System.Numerics;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    /// <summary>A body's path on tiles: its start, corners and end, in the host's coordinates.</summary>
    public sealed class BodyPlan : Results<Vector2>
    {
        internal bp_plan Raw = new() { status = BP_PLAN_UNREACHABLE, cost = double.PositiveInfinity };

        /// <summary>An empty plan. A path of more than <paramref name="capacity"/> points is searched twice, the first time that one comes.</summary>
        public BodyPlan(int capacity = 256) : base(capacity) { }

        /// <summary>How far it gets.</summary>
        public PlanStatus Status => (PlanStatus)Raw.status;
        /// <summary>Why it does not reach its goal.</summary>
        public Reason Reason => (Reason)Raw.reason;
        /// <summary>Its cost at the character's own prices. Infinity if there is no path.</summary>
        public double Cost => Raw.cost;
    }
}
