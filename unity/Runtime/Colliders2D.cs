#nullable enable
using System;
using System.Collections.Generic;
using Beliefpath.Hosting;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Beliefpath.Unity
{
    /// <summary>Hands a survey the shapes that 2D physics itself uses.</summary>
    static class Colliders2D
    {
        /// <summary>Adds every wall's collider. The outlines of <paramref name="arena"/> keep characters in, so they are not filled.</summary>
        public static void AddTo(Survey survey, LayerMask layers, Collider2D? arena)
        {
            var (group, vertices) = (new PhysicsShapeGroup2D(), new List<Vector2>());
            foreach (Collider2D collider in Scenery.All<Collider2D>())
            {
                // One that is merged into a composite has no shapes of its own.
                if (!IsWall(collider, layers) || collider.shapeCount == 0)
                    continue;
                collider.GetShapes(group);
                Matrix4x4 toWorld = group.localToWorldMatrix;
                var outlines = new List<List<System.Numerics.Vector3>>();
                for (int index = 0; index < group.shapeCount; index++)
                {
                    group.GetShapeVertices(index, vertices);
                    var points = vertices.ConvertAll(vertex => toWorld.MultiplyPoint3x4(vertex).ToNumerics());
                    PhysicsShape2D shape = group.GetShape(index);
                    if (shape.shapeType != PhysicsShapeType2D.Edges)
                        survey.AddPolygon(points, shape.radius);
                    else if (collider is CompositeCollider2D && collider != arena)
                        outlines.Add(points);
                    else
                        survey.AddLine(points, shape.radius);
                }
                if (collider is CompositeCollider2D composite)
                    survey.AddOutlines(outlines, composite.edgeRadius);
            }
        }

        /// <summary>A watch on the walls' colliders within a circle.</summary>
        public static ColliderWatch<Collider2D> Watch(Vector3 center, float radius, LayerMask layers, Action<System.Numerics.Vector3, System.Numerics.Vector3> report)
        {
            var filter = default(ContactFilter2D);
            filter.SetLayerMask(layers);
            return new(
                found => Physics2D.OverlapCircle(new Vector2(center.x, center.y), radius, filter, found),
                collider => collider != null && IsWall(collider, layers) ? Scenery.Corners(collider.bounds) : null,
                report);
        }

        /// <summary>Makes physics take up moved transforms and painted tiles, which it would do only later in the frame.</summary>
        public static void Sync()
        {
            foreach (TilemapCollider2D tiles in Scenery.All<TilemapCollider2D>())
            {
                if (tiles.hasTilemapChanges)
                    tiles.ProcessTilemapChanges();
            }
            Physics2D.SyncTransforms();
        }

        /// <summary>The collider that has a tile map's shapes, if they are walls.</summary>
        public static Collider2D? Of(Tilemap? tilemap, LayerMask layers)
        {
            if (tilemap == null || !tilemap.TryGetComponent(out TilemapCollider2D own) || !own.enabled)
                return null;
            Collider2D shaped = own.shapeCount == 0 && own.composite != null ? own.composite : own;
            return IsWall(shaped, layers) && shaped.shapeCount > 0 ? shaped : null;
        }

        // A composite needs a rigid body even where it never moves, and users pin that in many ways.
        static bool IsWall(Collider2D collider, LayerMask layers) =>
            collider.enabled && !collider.isTrigger && Scenery.MayBeWall(collider, layers)
            && (collider is CompositeCollider2D or TilemapCollider2D || collider.attachedRigidbody == null || collider.attachedRigidbody.bodyType == RigidbodyType2D.Static);
    }
}
