package dev.hammeredge;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** Uses the library as an app does, on the JVM. Its standard streams take the place of Chaquopy. */
public final class Driver {
    private static final BufferedReader IN = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private static final Handlers HANDLERS = new Handlers();

    public static void main(String[] arguments) throws Exception {
        if (arguments[0].equals("install")) {
            BundleInstaller.install(name -> {
                System.out.println(name);
                return new FileInputStream(new File(arguments[1], name));
            }, new File(arguments[2]));
        } else {
            converse(new File(arguments[1]), new File(arguments[2]), arguments[3]);
        }
    }

    private static void converse(File bundle, File cache, String tools) throws Exception {
        Map<String, String> options = Collections.singletonMap("backend", "native");
        HammerEdge hammer = new HammerEdge(Driver::send, HANDLERS, bundle, cache, options, new HashMap<>());
        JSONArray schemas = new JSONArray(new String(Files.readAllBytes(Paths.get(tools)), StandardCharsets.UTF_8));
        for (int index = 0; index < schemas.length(); index++) {
            hammer.addTool(schemas.getJSONObject(index), given -> {
                if (given.has("state")) {
                    throw new IllegalStateException("no torch");
                }
                return given.opt("when");
            });
        }
        hammer.setEnum("to", Collections.singletonMap("Sam Müller", Arrays.asList("Sam")));
        Map<String, String> clock = Collections.singletonMap("time", "2026-03-31T22:00");
        show(hammer.ask("set an alarm for tomorrow at 7 and text Sam I'm late", clock));
        hammer.cancel();
        show(hammer.ask("yes", null));
        hammer.freeMemory();
        show(hammer.ask("torch on", null));
        hammer.removeTool("switch_torch");
        hammer.setEnum("to", Arrays.asList("Jo"));
        hammer.reset();
        show(hammer.decide("start a timer", null));
        for (Runnable wrong : Arrays.<Runnable>asList(() -> hammer.removeTool("fly"), hammer::close, hammer::prepare)) {
            try {
                wrong.run();
            } catch (HammerEdgeException error) {
                System.out.println("seen " + error.getMessage());
            }
        }
    }

    private static void show(Answer answer) {
        StringBuilder line = new StringBuilder("seen " + answer.text);
        answer.calls.forEach(call -> line.append(" | " + call.name + " " + call.error));
        answer.pending.forEach(call -> line.append(" | " + call.name + " waits " + call.missing));
        System.out.println(line);
    }

    private static String send(String message) {
        try {
            System.out.println("send " + message);
            String line = IN.readLine();
            for (; line.startsWith("run "); line = IN.readLine()) {
                System.out.println(HANDLERS.run(line.substring("run ".length())));
            }
            return line;
        } catch (IOException | JSONException error) {
            throw new IllegalStateException(error);
        }
    }
}
