package dev.hammeredge;

import android.content.Context;
import com.chaquo.python.PyObject;
import com.chaquo.python.Python;
import com.chaquo.python.android.AndroidPlatform;

final class ChaquopyBridge implements Bridge {
    private final PyObject python;

    ChaquopyBridge(Context context, Handlers handlers) {
        synchronized (Python.class) {
            if (!Python.isStarted()) {
                Python.start(new AndroidPlatform(context));
            }
        }
        python = Python.getInstance().getModule("hammer_edge.serve.bridge").callAttr("Bridge", handlers);
    }

    @Override
    public String send(String message) {
        return python.callAttr("send", message).toString();
    }
}
