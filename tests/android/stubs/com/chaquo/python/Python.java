package com.chaquo.python;

/** Signatures only, as in Chaquopy 17, which comes from Maven alone. */
public abstract class Python {
    public static class Platform {}

    public static native Python getInstance();

    public static native void start(Platform platform);

    public static native boolean isStarted();

    public abstract PyObject getModule(String name);
}
