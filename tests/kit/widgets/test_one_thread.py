import asyncio
from threading import get_ident

from gridwidgets.kit.widgets.one_thread import handed_to


def test_messages_from_another_thread_are_handled_at_home_and_in_order():
    heard = []

    async def kernel():
        hear = handed_to(asyncio.get_running_loop(), lambda n: heard.append((n, get_ident())))
        hear(0)
        await asyncio.to_thread(lambda: [hear(n) for n in (1, 2, 3)])

    asyncio.run(kernel())
    assert heard == [(n, get_ident()) for n in range(4)]
