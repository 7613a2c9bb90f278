"""Device buffers from C and Python, on the driver doubles."""

import json
import os
import re
import sys

import pytest

import harness
from harness import doubles, gpu_bundle, portable

# The groups that run.sh also runs on a real GPU.
EVERYWHERE = (
    *("native_query", "classification", "contexts", "layouts", "datatypes", "bytes"),
    *("streams", "transfers", "scratch", "registered", "manual", "reset"),
    *("adjacent_ranges", "other_device", "other_stream", "other_thread", "capture", "host_calls"),
    *("last_error", "system_memory"),
)
FRAMEWORKS = ("Driver", "LikeCuPy", "LikePyTorch", "LikeJAX", "LikeNumba")


def run_groups(mpi, driver, groups, ranks=None, **env):
    program = gpu_bundle.program(mpi, "device")
    result = mpi.run([program, *groups], ranks, env={**doubles.environment(driver), **env})
    assert sorted(result.stdout.splitlines()) == sorted(f"ok {group}" for group in groups)
    # MPICH reports leaked datatypes here.
    assert result.stderr == ""


def test_cuda(mpi):
    run_groups(mpi, "cuda", EVERYWHERE, ranks=2)


@pytest.mark.mpi("openmpi4", "mpich4")
@pytest.mark.parametrize(
    "driver", ["rocm5", "rocm6", pytest.param("rocm7", marks=pytest.mark.extra)]
)
def test_hip(mpi, driver):
    run_groups(mpi, driver, EVERYWHERE, ranks=2)


@pytest.mark.mpi("mpich4")
@pytest.mark.parametrize("kernels", ["missing", "wrong"])
def test_copies_stand_in_for_kernels_that_do_not_work(mpi, kernels):
    groups = ["layouts", "datatypes", "bytes", "scratch"]
    run_groups(mpi, "cuda", groups, ranks=2, GPU_DOUBLE_KERNELS=kernels)


def test_transfers_when_mpi_takes_device_memory(mpi):
    groups = ["transfers", "streams", "other_device", "other_stream", "other_thread"]
    run_groups(mpi, "cuda", groups, ranks=2, GPU_DOUBLE_OPEN="1", MPISHIM_GPU_AWARE="yes")


@pytest.mark.mpi("mpich4")
def test_device_scratch_is_bounded(mpi):
    run_groups(mpi, "cuda", ["scratch_limit"], MPISHIM_DEVICE_POOL_BYTES=str(1 << 20))


def test_each_mpi_is_asked_about_hip_in_its_own_way(mpi):
    run_groups(mpi, "rocm6", ["native_query"])


def test_gpu_query_says_no_then_yes(mpi):
    query = harness.compile("ctests/device/query.c", shared=True, link_mpishim=False)
    groups = ["preloaded_query", "kinds_of_call"] + ["switched_off"] * (mpi.name == "openmpi4")
    run_groups(mpi, "cuda", groups, ranks=2, LD_PRELOAD=query)


@pytest.mark.parametrize("driver", ["cuda", "rocm6"])
def test_the_portable_queries_say_what_our_calls_do(mpi, driver):
    query = harness.compile("ctests/device/query.c", shared=True, link_mpishim=False)
    sources = ["ctests/device/faces.c", doubles.FOLDER / "gpu.c"]
    program = portable.compile(sources, flags=[*doubles.C_FLAGS, "-rdynamic"])
    mpi.run([program], env={**doubles.environment(driver), "LD_PRELOAD": query})


@pytest.mark.mpi("mpich4")
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_environment_overrides_the_query(mpi, answer):
    run_groups(mpi, "rocm6", ["environment_override"], MPISHIM_GPU_AWARE=answer)


@pytest.mark.mpi("mpich4")
@pytest.mark.parametrize("name", ["MPISHIM_GPU_AWARE", "MPISHIM_POOL_BYTES"])
def test_a_bad_setting_is_named(mpi, name):
    program = gpu_bundle.program(mpi, "device")
    env = {**doubles.environment(), name: "lots"}
    result = mpi.run([program, "native_query"], env=env, check=False)
    assert "MPISHIM_ERR_ARGUMENT" in result.stderr
    assert f'{name} is "lots"' in result.stderr


@pytest.mark.mpi("openmpi4", "mpich4")
@pytest.mark.parametrize("driver", doubles.DRIVERS)
def test_faults_leak_nothing_and_the_pool_is_bounded(mpi, driver):
    groups = ["passing_errors", "failing_driver", "faults", "pool"]
    run_groups(mpi, driver, groups, MPISHIM_POOL_BYTES=str(1 << 20))


@pytest.mark.mpi(needs="pnetcdf")
def test_pnetcdf_writes_and_reads_device_memory(mpi, tmp_path):
    program = gpu_bundle.program(mpi, "pnetcdf")
    result = mpi.run([program, tmp_path / "device.nc"], 2, env=doubles.environment())
    assert result.stdout.count("ok pnetcdf") == 2


@pytest.mark.mpi("mpich4")
@pytest.mark.parametrize(
    ("kernels", "finding"),
    [
        (None, "kernel$"),
        ("missing", "copies, .*cuModuleLoadData"),
        ("wrong", "copies, .*self-test"),
    ],
)
def test_the_doctor_says_how_device_memory_is_packed(mpi, kernels, finding):
    env = {"LD_LIBRARY_PATH": doubles.driver("cuda").parent, "GPU_DOUBLE_KERNELS": kernels}
    report = json.loads(mpi.run([harness.COMMAND, "doctor", "--json"], env=env).stdout)
    assert re.match(finding, report["cuda_packing"])
    assert report["verdict"] == "sound"


def run_frameworks(mpi, driver, **env):
    env |= doubles.environment(driver)
    result = mpi.run([harness.PYTHON, "-B", gpu_bundle.SOURCES / "frameworks"], 2, env=env)
    assert result.stdout.splitlines() == [f"ok {name}" for name in FRAMEWORKS]


@pytest.mark.mpi("openmpi4", "openmpi5", "mpich5")
def test_frameworks(mpi):
    run_frameworks(mpi, "cuda")


@pytest.mark.mpi("mpich4")
def test_frameworks_on_hip(mpi):
    run_frameworks(mpi, "rocm6")


@pytest.mark.extra
@pytest.mark.mpi("openmpi5", "mpich5")
def test_frameworks_when_mpi_takes_device_memory(mpi):
    run_frameworks(mpi, "cuda", GPU_DOUBLE_OPEN="1", MPISHIM_GPU_AWARE="yes")


@pytest.mark.extra
def test_the_ptx_is_what_its_source_compiles_to(tmp_path):
    harness.require_module("nvidia.cuda_nvrtc")
    check = [harness.PYTHON, harness.ROOT / "tools/ptx.py", "--check"]
    harness.run(check)
    for name in ("pack.c", "pack.ptx"):
        text = (harness.ROOT / "src/memory/kernel" / name).read_text()
        (tmp_path / name).write_text(text.replace("word == 16", "word == 32"))
    assert "make ptx" in harness.run([*check, tmp_path / "pack.c"], check=False).stderr


def run_bundle(mpi, bundle, which, **env):
    """Move the bundle, and run it with nothing of this machine's environment."""
    bundle = bundle.rename(bundle.with_name("moved"))
    home = bundle / ("mpich" if which == "mpich" else "openmpi")
    # conda's compiler wrapper gives our program a search path that wins where it exists.
    for program in set((home / "bin").iterdir()) - {bundle / "openmpi/bin/device"}:
        found = gpu_bundle.libraries(program, f"{bundle}/lib:{home}/lib")
        assert all(path.resolve().is_relative_to(bundle) for path in found.values()), found
    env = {
        **dict.fromkeys([*os.environ, *mpi.environment()]),
        "PATH": os.defpath,
        "HOME": bundle,
        "PYTHON": sys.executable,
        "TEST_GPU_DRIVER": doubles.driver("cuda"),
        "TEST_GPU_MIB": "1",
        **env,
    }
    return harness.run([bundle / "run", which], env=env, cwd=bundle.parent, check=False)


@pytest.mark.extra
@pytest.mark.mpi("mpich4")
def test_the_gpu_bundle_runs_on_its_own(mpi, tmp_path):
    gpu_bundle.build(tmp_path / "built")
    # Two spinning ranks would starve each other on a busy machine.
    result = run_bundle(
        mpi, tmp_path / "built", "mpich", LD_PRELOAD=mpi.environment()["LD_PRELOAD"]
    )
    lines = result.stdout.splitlines()
    assert {f"ok {group}" for group in (*EVERYWHERE, *FRAMEWORKS)} <= set(lines), result.output
    assert lines[-2:] == ["   1 MiB: the data is right; a double's times mean nothing", "passed"]

    result = run_bundle(mpi, tmp_path / "moved", "mpich", TEST_GPU_DRIVER=tmp_path / "no-driver.so")
    assert result.returncode == 1
    assert "failed: mpich/C mpich/Python mpich/benchmarks" in result.stdout


@pytest.mark.extra
@pytest.mark.mpi("openmpi5")
def test_the_bundled_open_mpi_runs_on_its_own(mpi, tmp_path):
    gpu_bundle.build(tmp_path / "built")
    gpu_bundle.add_open_mpi(tmp_path / "built/openmpi")
    result = run_bundle(
        mpi, tmp_path / "built", "smcuda", TEST_GPU_BTL="self,sm", **mpi.yield_settings
    )
    assert {"ok transfers", "ok Driver", "passed"} <= set(result.stdout.splitlines()), result.output
