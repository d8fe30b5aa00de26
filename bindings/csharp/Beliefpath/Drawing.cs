#nullable enable
using System.Numerics;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    public readonly partial struct Shape
    {
        /// <summary>The two ends of its line, or two opposite corners of its box, where tile (x, y) runs from (x, y) to (x + 1, y + 1).</summary>
        public (Vector2 Start, Vector2 End) Extent()
        {
            Vector2 from = new(From.X + 0.5f, From.Y + 0.5f), to = new(To.X + 0.5f, To.Y + 0.5f), half = new(0.5f);
            var side = new Vector2(from.Y - to.Y, to.X - from.X);
            return Figure switch
            {
                Figure.Line => (from, to),
                Figure.Edge => ((from + to - side) / 2, (from + to + side) / 2),
                Figure.Dot => (from - half / 2, from + half / 2),
                _ => (from - half, to + half),
            };
        }
    }

    public partial struct DrawOptions
    {
        /// <summary>The beliefs that gates are shown against.</summary>
        public Knowledge Knowledge;

        internal readonly unsafe bp_draw_def Raw()
        {
            bp_draw_def def;
            NativeObject.Ensure(bp_draw_def_init(&def, (uint)sizeof(bp_draw_def)));
            CopyTo(ref def);
            (def.knowledge, def.beliefs) = (Knowledge.Source, Knowledge.Beliefs.Bits);
            return def;
        }
    }
}
