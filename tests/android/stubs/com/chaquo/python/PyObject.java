package com.chaquo.python;

public abstract class PyObject {
    public abstract PyObject callAttr(String key, Object... args);
}
