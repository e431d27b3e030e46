package dev.hammeredge.example;

import android.Manifest;
import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.os.Bundle;
import android.speech.RecognizerIntent;
import android.speech.tts.TextToSpeech;
import android.view.inputmethod.EditorInfo;
import android.widget.Button;
import android.widget.EditText;
import android.widget.LinearLayout;
import android.widget.ScrollView;
import android.widget.TextView;
import dev.hammeredge.Answer;
import dev.hammeredge.HammerEdge;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

public final class MainActivity extends Activity {
    private interface Work {
        void run() throws Exception;
    }

    private static final int LISTENING = 1;

    private final ExecutorService worker = Executors.newSingleThreadExecutor();
    private final PhoneTools tools = new PhoneTools(this);
    private volatile HammerEdge hammer;
    private TextToSpeech voice;
    private TextView transcript;

    @Override
    protected void onCreate(Bundle saved) {
        super.onCreate(saved);
        setContentView(layout());
        voice = new TextToSpeech(this, status -> {});
        inBackground(() -> {
            HammerEdge loaded = HammerEdge.fromAssets(getApplicationContext(), "bundle");
            tools.addTo(loaded);
            hammer = loaded;
        });
        requestPermissions(new String[] {Manifest.permission.READ_CONTACTS, Manifest.permission.SEND_SMS}, 0);
    }

    @Override
    public void onRequestPermissionsResult(int code, String[] permissions, int[] results) {
        withModel(() -> {
            hammer.setEnum("to", tools.readContacts());
            hammer.prepare();
            show("Ready.");
        });
    }

    @Override
    protected void onActivityResult(int code, int result, Intent data) {
        List<String> heard = data == null ? null : data.getStringArrayListExtra(RecognizerIntent.EXTRA_RESULTS);
        if (code == LISTENING && heard != null && !heard.isEmpty()) {
            ask(heard.get(0));
        }
    }

    @Override
    public void onTrimMemory(int level) {
        super.onTrimMemory(level);
        if (level >= TRIM_MEMORY_BACKGROUND) {
            withModel(() -> hammer.freeMemory());
        }
    }

    @Override
    protected void onDestroy() {
        cancel();
        withModel(() -> hammer.close());
        worker.shutdown();
        voice.shutdown();
        super.onDestroy();
    }

    private void listen() {
        voice.stop();
        Intent intent = new Intent(RecognizerIntent.ACTION_RECOGNIZE_SPEECH)
                .putExtra(RecognizerIntent.EXTRA_LANGUAGE_MODEL, RecognizerIntent.LANGUAGE_MODEL_FREE_FORM)
                .putExtra(RecognizerIntent.EXTRA_PREFER_OFFLINE, true);
        try {
            startActivityForResult(intent, LISTENING);
        } catch (ActivityNotFoundException error) {
            show("This phone has no speech recogniser. Type instead.");
        }
    }

    private void ask(String text) {
        show("> " + text);
        withModel(() -> {
            Answer answer = hammer.ask(text, null);
            show(answer.text);
            voice.speak(answer.text, TextToSpeech.QUEUE_FLUSH, null, "answer");
        });
    }

    private void cancel() {
        if (hammer != null) {
            hammer.cancel();
        }
    }

    private void withModel(Work work) {
        inBackground(() -> {
            if (hammer != null) {
                work.run();
            }
        });
    }

    private void inBackground(Work work) {
        worker.execute(() -> {
            try {
                work.run();
            } catch (Exception error) {
                show(String.valueOf(error.getMessage()));
            }
        });
    }

    private void show(String line) {
        runOnUiThread(() -> transcript.append(line + "\n"));
    }

    private LinearLayout layout() {
        EditText typed = new EditText(this);
        typed.setHint("Type a request");
        typed.setSingleLine();
        typed.setImeOptions(EditorInfo.IME_ACTION_SEND);
        typed.setOnEditorActionListener((view, action, event) -> {
            if (typed.length() > 0) {
                ask(typed.getText().toString());
                typed.setText("");
            }
            return true;
        });
        transcript = new TextView(this);
        ScrollView scrolling = new ScrollView(this);
        scrolling.addView(transcript);
        LinearLayout column = new LinearLayout(this);
        column.setOrientation(LinearLayout.VERTICAL);
        column.addView(typed);
        column.addView(button("Speak", this::listen));
        column.addView(button("Stop", this::cancel));
        column.addView(scrolling);
        return column;
    }

    private Button button(String label, Runnable action) {
        Button button = new Button(this);
        button.setText(label);
        button.setOnClickListener(view -> action.run());
        return button;
    }
}
