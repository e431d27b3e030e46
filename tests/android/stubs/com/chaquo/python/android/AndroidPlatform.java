package com.chaquo.python.android;

public class AndroidPlatform extends com.chaquo.python.Python.Platform {
    public AndroidPlatform(android.content.Context context) {}
}
