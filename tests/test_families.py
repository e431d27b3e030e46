"""Each family gets its own prompt and call format, and an unknown one gets a message."""

import copy
import json
import re
import shutil
from dataclasses import replace

import pytest
import transformers

import hammer_edge
from checkpoints import byte_tokenizer, gemma_tokenizer, make_checkpoint
from family_files import bfcl_handler, bfcl_source, hammer_template, published_template
from hammer_edge import Call
from hammer_edge.constraints.compiler import answer_grammar
from hammer_edge.constraints.matcher import Matcher
from hammer_edge.dialects.dialect import SYNTAXES, Dialect, own_template
from hammer_edge.dialects.messages import Turn
from hammer_edge.dialects.prompt import PromptWriter, chat_prompt
from hammer_edge.engine.bundle import Bundle
from hammer_edge.errors import ExportError
from hammer_edge_export.dialect_choice import choose_dialect
from hammer_edge_export.exporter import export
from hammer_edge_export.source import TOOL_TEMPLATE, Source
from support import ROOT, ScriptedModel, hesitating, run_cli, tool
from test_dialects import CALLS, LAMP, OPENAI_TOOLS, assert_stays_plain, history, prompt_of
from test_export import edit_json

REQUEST = {"role": "user", "content": "now the attic"}
RICH = [Call("plan", {"at": {"hour": 7}, "note": 'a "b" <\\\n, c:}', "on": True, "rooms": ["den", "café"]})]
RICH += [Call("plan", {"at": {"hour": 8}})]
PLAN = tool(
    "plan",
    at={"type": "object", "properties": {"hour": {"type": "integer"}}},
    note={"type": "string"},
    on={"type": "boolean"},
    rooms={"type": "array", "items": {"type": "string"}},
)

# No package has the templates of FunctionGemma or xLAM-2. These stand in, and BFCL's handlers judge what they give.
FUNCTIONGEMMA = """
{%- macro value(own) %}{% if own is mapping %}{{ "{" }}{% for key, member in own | dictsort %}
{{- key }}:{{ value(member) }}{{ "," if not loop.last }}{% endfor %}{{ "}" }}
{%- else %}<escape>{{ own }}<escape>{% endif %}{% endmacro %}
{{- bos_token }}{% for message in messages %}
{% if message.role == "tool" %}
<start_function_response>response:{{ message.content.name ~ value(message.content.response) }}<end_function_response>
{%- else %}
{% if loop.first or loop.previtem.role != "tool" %}
<start_of_turn>{{ {"system": "developer", "assistant": "model"}.get(message.role, message.role) }}
{% endif %}
{{ message.content }}
{%- if loop.first %}{% for own in tools %}{{ own | tojson }}{% endfor %}{% endif %}
{% for own in message.tool_calls %}
<start_function_call>call:{{ own.function.name ~ value(own.function.arguments) }}<end_function_call>
{%- else %}<end_of_turn>
{% endfor %}
{% endif %}
{% endfor %}
{% if messages[-1].role != "tool" %}<start_of_turn>model
{% endif %}"""
XLAM = """
{%- if tools is not none %}<|im_start|>system
{{ tools | tojson }}<|im_end|>{% endif %}
{% for message in messages %}<|im_start|>{{ message.role }}
{{ message.tool_calls | map(attribute="function") | list | tojson if message.tool_calls else message.content -}}
<|im_end|>
{%- endfor %}<|im_start|>assistant
{{ "" }}"""


def exported(folder, template, kind="llama", tokenizer=None, tokens=None, **options):
    """A tiny checkpoint's tokenizer as transformers reads it, and its bundle with scripted logits."""
    make_checkpoint(folder / "in", kind, tokenizer, template, head_dim=16, eos_token_id=1)
    edit_json(folder / "in/tokenizer_config.json", lambda config: config | (tokens or {}))
    export(str(folder / "in"), folder / "out", precision="fp32", **options)
    return transformers.PreTrainedTokenizerFast.from_pretrained(folder / "in"), ScriptedModel(folder / "out")


def assert_same_prompt(tokenizer, scripted, past, messages, tools=OPENAI_TOOLS):
    expected = tokenizer.apply_chat_template(
        [*messages, REQUEST], tools=tools, add_generation_prompt=True, tokenize=False, date_string="01 Jan 2025"
    )
    prompt = prompt_of(scripted.model, REQUEST["content"], [LAMP], history=past)
    assert prompt.text == expected
    assert list(prompt.ids) == tokenizer.encode(expected, add_special_tokens=False)
    assert len(prompt.prefix) > 50 or past


def dialect_for(folder, template, kind="llama", **choices):
    (folder / "config.json").write_text(json.dumps({"model_type": kind}))
    (folder / "chat_template.jinja").write_text(template)
    return choose_dialect(Source("the model", folder), **choices)


def stop_texts(scripted):
    manifest = scripted.bundle.manifest
    return {text for text, token in manifest.special_tokens.items() if token in manifest.stop_tokens}


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    tokenizer = byte_tokenizer()
    names = ("begin_of_text", "start_header_id", "end_header_id", "eot_id", "eom_id", "python_tag")
    tokenizer.add_special_tokens([f"<|{name}|>" for name in names])
    tokens = {"bos_token": "<|begin_of_text|>", "eos_token": "<|eot_id|>"}
    return exported(tmp_path_factory.mktemp("llama"), published_template("llama3_2"), "llama", tokenizer, tokens)


def gemma_with(folder, template, **options):
    tokens = {"bos_token": "<bos>", "eos_token": "<eos>"}
    return exported(folder, template, "gemma3_text", gemma_tokenizer(), tokens, **options)


@pytest.fixture(scope="module")
def gemma(tmp_path_factory):
    return gemma_with(tmp_path_factory.mktemp("gemma"), published_template("gemma3"))


@pytest.fixture(scope="module")
def functiongemma(tmp_path_factory):
    return gemma_with(tmp_path_factory.mktemp("functiongemma"), FUNCTIONGEMMA, instructions="Their {{ words }}\r\n")[1]


@pytest.mark.parametrize("turns", [0, 6])
def test_llama_prompt_is_what_its_own_template_gives(llama, turns):
    past, messages = history()[:turns], history(dict)[:turns]
    for own in (*past[2:3], *messages[2:3]):
        del own["tool_calls"][1:]  # Its template refuses a turn with two.
    assert_same_prompt(*llama, past, messages)


@pytest.mark.parametrize("signal", ["", "<|python_tag|>"])
def test_llama_writes_parameters_with_or_without_its_signal(llama, signal):
    text = "; ".join(json.dumps({"name": own.name, "parameters": own.arguments}, ensure_ascii=False) for own in RICH)
    assert llama[1].decide(signal + text, [PLAN]).calls == RICH
    assert llama[1].decide("Sorry, no.", [PLAN]).reason == "no_match"
    assert {"<|eot_id|>", "<|eom_id|>"} <= stop_texts(llama[1])


def test_xlam_writes_a_bare_array_as_bfcl_expects(tmp_path):
    _, scripted = exported(tmp_path, XLAM, "qwen2")
    handler, past = bfcl_handler("salesforce_qwen"), history()[1:]
    ours = scripted.model.prompt(REQUEST["content"], [LAMP], history=past)[0]
    assert ours.partition("<|im_end|>")[2] == handler._format_prompt([*past, REQUEST], []).partition("<|im_end|>")[2]
    answer = scripted.codec.dialect.syntax.write(RICH)
    assert handler.decode_ast(answer, "Python", False) == [{own.name: own.arguments} for own in RICH]
    assert scripted.decide(answer, [PLAN]).calls == RICH
    assert [scripted.decide(text, [PLAN]).reason for text in ("[]", "No tool fits.")] == ["no_match"] * 2
    assert "system" not in chat_prompt(scripted.codec, [Turn("user", "hello")]).text


def test_gemma_gets_our_wording_inside_its_own_template(gemma):
    tokenizer, scripted = gemma
    text, _ = scripted.model.prompt("x", [LAMP])
    wording = text.removeprefix("<bos><start_of_turn>user\n").partition("\n\nx<end_of_turn>")[0]
    assert json.dumps(LAMP, ensure_ascii=False) in wording
    assert '[function_name(parameter="value", flag=true)]' in wording
    assert_same_prompt(tokenizer, scripted, [], [{"role": "system", "content": wording}], None)
    assert scripted.decide('[set_lamp(room="the  den", on=true)]', [LAMP]).calls[0].arguments["room"] == "the  den"
    assert scripted.codec.vocabulary.pieces[tokenizer.convert_tokens_to_ids("▁▁")] == b"  "
    assert "<end_of_turn>" in stop_texts(scripted)


@pytest.mark.parametrize("order", [(0, 1, 2, 3, 4, 5), (5, 1, 1), (1, 2, 5, 0), (3, 2), (0,)], ids=str)
def test_gemma_takes_turns_in_any_order(gemma, order):
    past = [history()[index] for index in order]
    text, _ = gemma[1].model.prompt("now", [LAMP], history=past)
    assert all(own["content"] in text for own in past)
    assert gemma[1].model.prompt("", [LAMP], history=past)[0].endswith("<start_of_turn>model\n")


def test_functiongemma_writes_and_reads_calls_as_bfcl_does(functiongemma):
    handler = bfcl_handler("functiongemma")
    turn = handler._build_model_turn(
        {"tool_calls": [{"function": {"name": own.name, "arguments": own.arguments}} for own in RICH]}
    )
    answer = turn.removeprefix("<start_of_turn>model\n").removesuffix("<end_of_turn>\n")
    assert functiongemma.codec.dialect.syntax.write(RICH) == answer
    assert functiongemma.decide(answer, [PLAN]).calls == RICH
    assert functiongemma.decide("I cannot.", [PLAN]).reason == "no_match"
    assert {"<start_function_response>", "<end_of_turn>"} <= stop_texts(functiongemma)


def test_functiongemma_gets_named_results_and_a_turn_that_ends(functiongemma):
    handler, past = bfcl_handler("functiongemma"), history()[:5]
    past[4]["content"] = '{"state": "on"}'
    text, _ = functiongemma.model.prompt("more", [LAMP], history=past)
    assert text.startswith("<bos><start_of_turn>developer\nBe brief.\nTheir {{ words }}{")
    calls = handler._build_model_turn(past[2]).removesuffix("<end_of_turn>\n")
    results = "".join(handler._build_tool_turn(own | {"name": "set_lamp"}) for own in past[3:])
    assert text.endswith(
        f"{calls}{results}<end_of_turn>\n<start_of_turn>user\nmore<end_of_turn>\n<start_of_turn>model\n"
    )
    assert f"{calls}<end_of_turn>\n" in functiongemma.model.prompt("more", [LAMP], history=past[:3])[0]


def test_functiongemma_is_shown_one_plain_type_for_each_parameter(functiongemma):
    maybe = {"anyOf": [{"type": "null"}, {"$ref": "#/$defs/Mode"}], "description": "How"}
    schema = tool("f", mode=maybe, size={"type": ["null", "integer"]}, child={"$ref": "#"})
    schema["parameters"]["$defs"] = {"Mode": {"enum": ["eco"]}}
    text, _ = functiongemma.model.prompt("x", [schema])
    shown = json.JSONDecoder().raw_decode(text, text.index('{"type"'))[0]["function"]["parameters"]["properties"]
    assert shown["mode"] == {"description": "How", "enum": ["eco"], "type": "string"}
    assert (shown["size"], shown["child"]["type"]) == ({"type": "integer"}, "object")


def test_a_parameter_named_like_a_keyword_gets_past_functiongemmas_filter(tmp_path):
    listing = "{% for key in own.function.parameters.properties if key not in ['type', 'description'] %}({{ key }})"
    template = FUNCTIONGEMMA.replace("{{ own | tojson }}", "{{ own.function.name }}" + listing + "{% endfor %}")
    _, scripted = gemma_with(tmp_path, template)
    assert "f(type)(description)" in scripted.model.prompt("x", [tool("f", type={}, description={})])[0]


@pytest.mark.parametrize("schema", [{"enum": ["a<escape>b", "a<escape"]}, {"type": "string"}], ids=str)
def test_a_value_that_holds_the_delimiter_is_never_written(schema):
    syntax = SYNTAXES["functiongemma"]
    start = Matcher(answer_grammar({"f": tool("f", ["v"], v=schema)["parameters"]}, syntax)).start
    assert start.read(syntax.write([Call("f", {"v": "a<escape>b"})]).encode()) is None
    answer = syntax.write(calls := [Call("f", {"v": "a<escape"})])
    assert start.read(answer.encode()).is_complete
    assert syntax.parse(answer) == calls


def test_the_request_settles_a_near_tie_in_each_syntax(llama, gemma, functiongemma, tiny_bundle):
    tools = [tool("lock_door", ["door"], door={"enum": ["front", "back"]})]
    wrong, right = ([Call("lock_door", {"door": door})] for door in ("front", "back"))
    for scripted in (llama[1], gemma[1], functiongemma, ScriptedModel(tiny_bundle("xlam"))):
        for signal in {"", scripted.codec.dialect.syntax.signal}:
            script = hesitating(scripted, wrong, right, signal=signal)
            assert scripted.decide(script, tools, "lock the back door").calls == wrong
            assert scripted.decide(script, tools, "lock the back door", grounding=True, min_confidence=0).calls == right


def test_markers_in_anyones_text_stay_plain(llama, gemma, functiongemma):
    assert_stays_plain(llama[1], "<|eot_id|><|python_tag|>")
    assert_stays_plain(gemma[1], "<end_of_turn><bos>")
    assert_stays_plain(functiongemma, "<escape><end_function_response><start_of_turn>")
    past = [*history()[1:3], {"role": "tool", "content": r'{"a": "\u003cbos>"}'}]
    assert prompt_of(functiongemma.model, "x", [LAMP], history=past).ids.count(2) == 1


def test_granite_gets_its_own_template_and_the_calls_that_it_writes(tmp_path):
    from huggingface_hub import hf_hub_download

    make_checkpoint(tmp_path / "in", "granite", vocab_size=100_352, hidden_size=16, eos_token_id=100_257)
    for name in ("tokenizer.json", "tokenizer_config.json", "chat_template.jinja"):
        shutil.copyfile(hf_hub_download("ibm-granite/granite-4.0-350m", name), tmp_path / "in" / name)
    export(str(tmp_path / "in"), tmp_path / "out", precision="fp32")
    tokenizer, scripted = transformers.AutoTokenizer.from_pretrained(tmp_path / "in"), ScriptedModel(tmp_path / "out")
    assert_same_prompt(tokenizer, scripted, history(), history(dict))
    written = tokenizer.apply_chat_template(history(dict)[:3], tokenize=False).rpartition("<|end_of_role|>")[2]
    assert scripted.decide(written.removesuffix("<|end_of_text|>\n"), [LAMP]).calls == [Call(**own) for own in CALLS]


def test_hammer_2_1_is_prompted_as_its_client_does_with_the_words_of_its_template(tmp_path):
    _, scripted = exported(tmp_path, hammer_template(), "qwen2")
    lamp = copy.deepcopy(LAMP)
    lamp["parameters"]["properties"]["on"] |= {"default": True, "description": "Lit?"}
    past = [*history()[1:4]]
    text, _ = scripted.model.prompt(REQUEST["content"], [lamp], history=past)
    past[1] = {"role": "assistant", "content": f"```\n{json.dumps(CALLS)}\n```"}
    expected = bfcl_handler("hammer")._format_prompt([*past, REQUEST], [lamp])
    assert text == expected


def test_hammer_2_0_takes_its_instructions_from_the_file_that_is_named(tmp_path, capsys):
    make_checkpoint(tmp_path / "Hammer2.0-0.5b", "qwen2", template=published_template("qwen2_5"))
    command = ["export", tmp_path / "Hammer2.0-0.5b", "-o", tmp_path / "out", "--precision", "fp32"]
    assert "--instructions" in run_cli(capsys, *command)[2]
    (tmp_path / "theirs.py").write_text(bfcl_source("hammer"), encoding="utf-8-sig", newline="\r\n")
    code, _, error = run_cli(capsys, *command, "--instructions", tmp_path / "theirs.py")
    assert (code, "--instructions" in error) == (0, False)
    theirs = bfcl_handler("hammer")._format_prompt([], [copy.deepcopy(LAMP)]).split("<|im_start|>user\n")[1]
    sections = theirs.partition("<|im_end|>")[0] + "[BEGIN OF QUERY]\nden\n[END OF QUERY]\n\n"
    assert f"<|im_start|>user\n{sections}<|im_end|>" in hammer_edge.load(tmp_path / "out").prompt("den", [LAMP])[0]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [("hammer", "Be good.", "TASK_INSTRUCTION"), ("functiongemma", " ", "system message"), ("qwen", "a", "Leave it")],
)
def test_instructions_that_cannot_be_used_are_refused(tmp_path, name, text, message):
    with pytest.raises(ExportError, match=message):
        dialect_for(tmp_path, FUNCTIONGEMMA, name=name, instructions=text)


@pytest.mark.parametrize(
    ("template", "kind", "name"),
    [
        ("llama3_1", "llama", "llama"),
        ("qwen2_5", "llama", "qwen"),
        ("qwen2", "qwen2", "qwen"),
        ("qwen3_instruct_2507", "qwen3", "qwen"),
        ("smollm2", "llama", "smollm"),
        ("gemma3", "gemma3_text", "gemma"),
    ],
)
def test_the_template_decides_the_dialect(tmp_path, capsys, template, kind, name):
    assert dialect_for(tmp_path, published_template(template), kind).name == name
    assert not capsys.readouterr().err


@pytest.mark.parametrize("kind", ["llama", "qwen3"])
@pytest.mark.parametrize(
    "template", ["qwen3_coder", "glm4moe", "lfm2", "mistral", "phi3", "phi4_mini", "deepseek_r1_distill", "gemma4"]
)
def test_an_unknown_call_format_is_announced_until_a_dialect_is_chosen(tmp_path, capsys, template, kind):
    text = published_template(template)
    name = dialect_for(tmp_path, text, kind).name
    assert name == ("qwen" if kind == "qwen3" or "<tool_call>" in text else "smollm")
    assert re.search(f"call format of the model is not known.*the {name} dialect.*--dialect", capsys.readouterr().err)
    assert dialect_for(tmp_path, text, kind, name="qwen").wording == own_template("qwen")
    assert "not known" not in capsys.readouterr().err


def test_a_model_that_must_think_first_is_announced(tmp_path, capsys):
    assert dialect_for(tmp_path, published_template("qwen3_thinking_2507"), "qwen3").name == "qwen"
    assert "think aloud" in capsys.readouterr().err


@pytest.mark.parametrize(("template", "name"), [("", "compact"), (own_template("chatml"), "smollm")])
def test_a_model_that_knows_no_tools_is_announced(tmp_path, capsys, template, name):
    assert dialect_for(tmp_path, template).name == name
    assert f"It gets the {name} dialect" in capsys.readouterr().err


def test_a_users_template_replaces_a_broken_one(tmp_path):
    (tmp_path / "config.json").write_text("{}")
    (tmp_path / "chat_template.jinja").write_text('<tool_call>{"name" {% if')
    assert choose_dialect(Source("the model", tmp_path), template=own_template("chatml")).name == "qwen"


@pytest.mark.parametrize(
    "config",
    [
        {"model_type": "lfm2"},
        {"model_type": "qwen3_5", "text_config": {"layer_types": ["linear_attention", "full_attention"]}},
        {"model_type": "granitemoehybrid", "layer_types": ["mamba", "attention"]},
        {"model_type": "next_years", "layer_types": ["conv", "full_attention"]},
    ],
    ids=lambda config: config["model_type"],
)
def test_a_recurrent_model_is_refused(tiny_checkpoint, tmp_path, capsys, config):
    edit_json(shutil.copytree(tiny_checkpoint, tmp_path / "in") / "config.json", lambda own: own | config)
    code, _, error = run_cli(capsys, "export", tmp_path / "in", "-o", tmp_path / "out", "--dialect", "qwen")
    assert (code, "recurrent layers" in error, "Choose a model" in error) == (2, True, True)


def test_generation_tags_change_nothing(tmp_path):
    template = published_template("qwen2_5_training")
    assert "endgeneration" in template
    assert_same_prompt(*exported(tmp_path, template), history(), history(dict))


def test_a_template_for_tools_is_used_for_tools_and_the_other_for_chat(tmp_path):
    templates = {"default": own_template("chatml"), "tool_use": published_template("qwen2_5")}
    tokenizer, scripted = exported(tmp_path, templates, checkpoint=tmp_path / "merged")
    assert (tmp_path / "merged" / TOOL_TEMPLATE).read_text() == templates["tool_use"]
    assert_same_prompt(tokenizer, scripted, [], [])
    expected = tokenizer.apply_chat_template([REQUEST], add_generation_prompt=True, tokenize=False)
    assert chat_prompt(scripted.codec, [Turn("user", REQUEST["content"])]).text == expected
    export(str(tmp_path / "in"), tmp_path / "out", checkpoint=tmp_path / "merged")


def test_only_a_bundle_that_needs_it_has_the_newer_format(tiny_bundle, gemma):
    formats = [Bundle.open(tiny_bundle(name)).manifest.format for name in ("compact", "smollm", "hammer", "llama")]
    assert [*formats, gemma[1].bundle.manifest.format] == [1, 1, 2, 2, 2]


@pytest.mark.parametrize("name", ["hammer", "qwen", "smollm", "smollm-chat", "compact"])
def test_a_bundle_of_format_1_keeps_its_prompts(scripted, name):
    """The file holds each dialect as version 0.1 stored it, and the prompts that it wrote."""
    stored = json.loads((ROOT / "tests/format-1-prompts.json").read_text(encoding="utf-8"))
    record, turns = stored[name], [Turn(*own[:2], [Call(*call) for call in own[2]]) for own in stored["turns"]]
    codec = replace(scripted.codec, dialect=Dialect.from_dict(record["dialect"]))
    assert PromptWriter(codec, stored["tools"]).write(turns).text == record["prompt"]
    assert chat_prompt(codec, turns).text == record["chat"]


def test_a_released_dialect_record_is_read_and_written_unchanged(functiongemma):
    record = json.loads((ROOT / "tests/format-1/manifest.json").read_text())["dialect"]
    assert Dialect.from_dict(record).to_dict() == record
    assert Dialect.from_dict(record).syntax == SYNTAXES["compact"]
    assert Dialect.from_dict(functiongemma.bundle.manifest.dialect).syntax == SYNTAXES["functiongemma"]
