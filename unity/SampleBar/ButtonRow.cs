#nullable enable

namespace Beliefpath.Samples
{
    /// <summary>Where a row of buttons lies along the top of the screen, without an engine.</summary>
    public static class ButtonRow
    {
        public const float Height = 28, Widest = 130;

        public static float WidthOf(int buttons, float screenWidth) => System.Math.Min(Widest, screenWidth / buttons);

        /// <summary>The button under a pointer whose y counts from the bottom of the screen, or -1.</summary>
        public static int At(float x, float y, int buttons, float screenWidth, float screenHeight)
        {
            float place = x / WidthOf(buttons, screenWidth), depth = screenHeight - y;
            return place >= 0 && place < buttons && depth >= 0 && depth < Height ? (int)place : -1;
        }
    }
}
