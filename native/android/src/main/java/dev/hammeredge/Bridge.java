package dev.hammeredge;

/** Carries messages to hammer_edge.serve.bridge, and brings its answers back. */
interface Bridge {
    String send(String message);
}
