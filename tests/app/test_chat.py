import pytest

from aurora_app import Assistant, Control
from aurora_app.chat.conversation import Conversation
from aurora_engine.errors import ModelError, PromptTooLongError
from aurora_engine.text.request import Message


def test_chinese_names_the_model_that_it_needs(assistant):
    with pytest.raises(ModelError, match="qwen3"):
        next(assistant.reply(Conversation((Message("user", "请写一封邮件"),)), Control()))


def test_old_turns_are_left_out_with_a_notice_but_a_message_is_never_cut(home):
    with (home / "config.yaml").open("a") as config:
        config.write("engine: {context: 1024}\n")
    long, notices = Message("user", "word " * 900), []
    conversation = Conversation((long, Message("assistant", "Noted."), Message("user", "Say hello.")))
    with Assistant() as assistant:
        assert next(assistant.reply(conversation, Control(on_notice=notices.append)))
        assert "first 2 messages" in notices[0]
        with pytest.raises(PromptTooLongError):
            next(assistant.reply(Conversation((long,)), Control()))
