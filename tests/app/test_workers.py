from cardtable_gui.app.workers import Workers


def test_a_job_that_cannot_be_interrupted_holds_up_no_other_package(qtbot, tmp_path):
    workers, results = Workers(tmp_path), []
    try:
        stuck = workers.run("time:sleep", 600, on_result=results.append)
        workers.run("cardtable_gui.engine.figures:money", 750, on_result=results.append)
        qtbot.waitUntil(lambda: results == ["7.50"], timeout=30_000)
        assert stuck.active
        with qtbot.waitSignal(workers.failed, timeout=30_000):
            workers.run("cardtable_gui.engine.registry:pack", "none", on_result=results.append)
        with qtbot.waitSignal(workers.traced, timeout=30_000) as trace:
            workers.run("cardtable_gui.engine.figures:money", on_result=results.append)
        assert "Traceback" in trace.args[0]
    finally:
        workers.close()
