#nullable enable
using System.Numerics;

namespace Beliefpath.Hosting
{
    /// <summary>Notices that a body which the game moves gets nowhere, though the library lets it walk. Lengths are in the stage's unit.</summary>
    struct Stall
    {
        // It is getting somewhere if it comes this far from where the count began.
        const float Headway = 0.25f;
        // A slow body, or one that speeds up slowly, is not judged before it could have walked this far.
        const float Trial = 1;
        Vector3 spot;
        int ticks;
        float allowed;
        bool isHeldUp;

        /// <summary>Takes one tick, in which the body was free to walk <paramref name="stride"/>. Returns what to tell the world, if anything.</summary>
        public bool? Watch(Vector3 at, float stride, int patience)
        {
            if (Vector3.Distance(at, spot) > Headway)
                return Release(at);
            if (stride == 0)
                return null;
            (ticks, allowed) = (ticks + 1, allowed + stride);
            if (ticks < patience || allowed < Trial)
                return null;
            // It counts again, since its next goal may be behind the same thing.
            (ticks, allowed) = (0, 0);
            return isHeldUp = true;
        }

        /// <summary>Starts afresh. Returns what to tell the world, if anything.</summary>
        public bool? Release(Vector3 at)
        {
            bool wasHeldUp = isHeldUp;
            this = new Stall { spot = at };
            return wasHeldUp ? false : null;
        }

        public void Persist(Record record) => record.Plain(ref spot).Plain(ref ticks).Plain(ref allowed).Plain(ref isHeldUp);
    }
}
