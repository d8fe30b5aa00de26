#nullable enable
using Beliefpath.Hosting;
using UnityEngine;

namespace Beliefpath.Unity
{
    /// <summary>A door, an obstacle or a link: something that characters can be wrong about.</summary>
    public abstract class BeliefpathGate : BeliefpathPart
    {
        private protected GateId gate;

        /// <summary>Its handle in its world.</summary>
        public GateId Id
        {
            get
            {
                _ = Home;
                return gate;
            }
        }

        /// <summary>The truth. Only those who perceive it learn of a change.</summary>
        public bool isOpen
        {
            get => Home.World.Gate(Id).State == GateState.Open;
            set => Home.World.SetGateState(Id, StateOf(value));
        }

        internal override Topic Topic => gate;

        /// <summary>Opens it.</summary>
        public void Open() => isOpen = true;

        /// <summary>Closes it.</summary>
        public void Close() => isOpen = false;

        private protected static GateState StateOf(bool open) => open ? GateState.Open : GateState.Closed;

        private protected override void Leave(Stage stage) => stage.World.RemoveGate(gate);
    }
}
