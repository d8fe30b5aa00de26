#nullable enable
using System;

namespace Beliefpath
{
    /// <summary>A refused call, which has changed nothing. "No path" is a status, and never an exception.</summary>
    public sealed class BeliefpathException : Exception
    {
        internal BeliefpathException(ErrorKind kind, string message) : base(message) => Kind = kind;

        /// <summary>Why the call was refused, for programs. The message says it for people.</summary>
        public ErrorKind Kind { get; }
    }
}
