package dev.hammeredge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONObject;

/** What came of {@code decide} or {@code ask}. */
public final class Answer {
    public static final class Call {
        public final String name;
        public final JSONObject arguments;
        /** The arguments that a pending call lacks. */
        public final List<String> missing;
        /** Why its handler failed, or null. */
        public final String error;

        Call(JSONObject call) {
            name = call.optString("name");
            arguments = call.optJSONObject("arguments");
            error = textOrNull(call, "error");
            List<String> names = new ArrayList<>();
            JSONArray listed = call.optJSONArray("missing");
            for (int index = 0; listed != null && index < listed.length(); index++) {
                names.add(listed.optString(index));
            }
            missing = Collections.unmodifiableList(names);
        }
    }

    public final List<Call> calls;
    /** Calls that wait for an argument or a confirmation. */
    public final List<Call> pending;
    /** Why there are no calls, or null. */
    public final String reason;
    /** From {@code ask}: the words to say. */
    public final String text;
    /** From {@code ask}: the question that those words end in, or null. If there is one, listen again. */
    public final String question;
    /** From {@code decide}. */
    public final double confidence;

    Answer(JSONObject answer) {
        calls = callsIn(answer.optJSONArray("calls"));
        pending = callsIn(answer.optJSONArray("pending"));
        reason = textOrNull(answer, "reason");
        text = textOrNull(answer, "text");
        question = textOrNull(answer, "question");
        confidence = answer.optDouble("confidence");
    }

    private static List<Call> callsIn(JSONArray listed) {
        List<Call> calls = new ArrayList<>();
        for (int index = 0; index < listed.length(); index++) {
            calls.add(new Call(listed.optJSONObject(index)));
        }
        return Collections.unmodifiableList(calls);
    }

    private static String textOrNull(JSONObject fields, String key) {
        return fields.isNull(key) ? null : fields.optString(key);
    }
}
