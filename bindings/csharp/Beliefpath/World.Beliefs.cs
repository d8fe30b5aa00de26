// Where a belief set last saw things.
#nullable enable
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    public sealed unsafe partial class World
    {
        // <twin World.cs>
        /// <summary>A set's last sighting of a watched agent, or of a hidden object that it still believes in.</summary>
        public Sighting? Sighting(BeliefsId beliefs, Topic topic)
        {
            bp_sighting sighting;
            Check(bp_beliefs_last_seen(Handle, beliefs.Bits, topic.Bits, &sighting));
            return sighting.seen == 0 ? null : new Sighting(sighting);
        }

        /// <summary>The place and the time of a set's last <see cref="Sighting"/>.</summary>
        public (Tile At, ulong Time)? LastSeen(BeliefsId beliefs, Topic topic) => Sighting(beliefs, topic) is { } last ? (last.At, last.Time) : null;
        // </twin>
    }
}
