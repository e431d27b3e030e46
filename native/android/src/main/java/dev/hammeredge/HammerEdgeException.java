package dev.hammeredge;

/** Its message names the cause and the cure. */
public final class HammerEdgeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    HammerEdgeException(String message, Throwable cause) {
        super(message, cause);
    }
}
