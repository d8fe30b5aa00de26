#nullable enable
using System;
using Beliefpath.Hosting;
using UnityEngine;

namespace Beliefpath.Unity
{
    /// <summary>A thin wall, on the edges between tiles that lie nearest to it. Everyone knows that it has come or gone.</summary>
    [AddComponentMenu("Beliefpath/Fence")]
    public sealed class BeliefpathFence : BeliefpathPart
    {
        [Tooltip("The box that it fills, before the transform's scale. It runs along the side that is longest on the map.")]
        public Vector3 size = new(1, 0.1f, 0.1f);
        [Tooltip("Whether characters see through it.")]
        public bool transparent;

        Fence[] laid = Array.Empty<Fence>();

        private protected override void Join(BeliefpathWorld to, Stage stage)
        {
            FenceState state = transparent ? FenceState.Transparent : FenceState.Opaque;
            laid = Array.ConvertAll(Scenery.SlabOf(transform, size).Edges(stage.Space, stage.Bounds), edge => new Fence(edge.A, edge.B, state));
            stage.Fences.Replace(default, laid);
        }

        private protected override void Leave(Stage stage) => stage.Fences.Replace(laid, default);

        void OnDrawGizmosSelected() => StageGizmos.DrawBox(transform, size);
    }
}
