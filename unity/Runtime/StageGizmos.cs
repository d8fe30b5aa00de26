#nullable enable
using System;
using Beliefpath.Hosting;
using UnityEngine;

namespace Beliefpath.Unity
{
    /// <summary>Draws the library's tagged shapes as gizmos.</summary>
    static class StageGizmos
    {
        static readonly Results<Shape> Shapes = new();
        static readonly System.Numerics.Vector2 Half = new(0.06f);

        public static void Draw(Stage stage, in DrawOptions options)
        {
            GridSpace space = stage.Space;
            Vector3 origin = space.Origin.ToUnity();
            var normal = System.Numerics.Vector3.Normalize(System.Numerics.Vector3.Cross(space.Right, space.Down));
            // From here on, gizmos take the map's own coordinates.
            Gizmos.matrix = new Matrix4x4(space.Right.ToUnity(), space.Down.ToUnity(), normal.ToUnity(), new Vector4(origin.x, origin.y, origin.z, 1));
            foreach (Shape shape in stage.World.Draw(options, Shapes))
            {
                Gizmos.color = ColorOf(shape);
                var (start, end) = shape.Extent();
                // What bars an edge is a thin box, which stands out from the lines of open borders.
                bool isLine = shape.Figure == Figure.Line || (shape.Figure == Figure.Edge && shape.Tag == Tag.Open);
                if (shape.Figure == Figure.Edge && !isLine)
                    (start, end) = (System.Numerics.Vector2.Min(start, end) - Half, System.Numerics.Vector2.Max(start, end) + Half);
                if (isLine)
                    Gizmos.DrawLine(new Vector3(start.X, start.Y, 0), new Vector3(end.X, end.Y, 0));
                else
                    Gizmos.DrawCube(new Vector3((start.X + end.X) / 2, (start.Y + end.Y) / 2, 0), new Vector3(end.X - start.X, end.Y - start.Y, 0.05f));
            }
            Gizmos.matrix = Matrix4x4.identity;
        }

        public static void DrawBox(Transform transform, Vector3 size)
        {
            Gizmos.color = new Color(1, 0.6f, 0.1f, 1);
            Gizmos.matrix = transform.localToWorldMatrix;
            Gizmos.DrawWireCube(Vector3.zero, size);
            Gizmos.matrix = Matrix4x4.identity;
        }

        static Color ColorOf(Shape shape) => shape.Tag switch
        {
            Tag.Wall => new Color(0, 0, 0, 0.45f),
            Tag.Fence => shape.Value > 0 ? new Color(0.5f, 0.8f, 1, 0.8f) : new Color(0, 0, 0, 0.9f),
            Tag.Sight => new Color(1, 1, 0.6f, 0.2f),
            Tag.Ground => new Color(0.2f, 0.5f, 0.9f, 0.3f),
            Tag.Influence when shape.Value > 0 => new Color(1, 0.25f, 0.1f, Heat(shape.Value)),
            Tag.Influence => new Color(0.1f, 0.7f, 1, Heat(-4 * shape.Value)),
            Tag.Open => new Color(0.2f, 0.9f, 0.3f, 0.7f),
            Tag.Closed => new Color(0.9f, 0.15f, 0.15f, 0.8f),
            Tag.ThinksOpen => new Color(1, 0.6f, 0, 0.9f),
            Tag.ThinksClosed => new Color(0.7f, 0.3f, 1, 0.9f),
            Tag.Route => new Color(1, 0.3f, 0.3f, 1),
            Tag.Path or Tag.Key => new Color(1, 0.9f, 0.1f, 1),
            Tag.LastSeen => new Color(0.3f, 1, 1, 0.9f),
            _ => new Color(1, 1, 1, 0.6f),
        };

        static float Heat(float price) => 0.1f + 0.6f * Math.Min(price / 8, 1);
    }
}
