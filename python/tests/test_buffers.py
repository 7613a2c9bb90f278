"""Where buffers come from and what can view them. None of this needs an MPI."""

import array
import ctypes
import gc
import itertools
import mmap
import weakref

import cffi
import numpy as np
import pytest

import harness
import mpishim
from mpishim import Buffer

NAMES = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
NAMES += ["bool", "float16", "float32", "float64", "complex64", "complex128"]


class DLPack:
    def __init__(self, source):
        self.__dlpack__, self.__dlpack_device__ = source.__dlpack__, source.__dlpack_device__


class LegacyDLPack:
    def __init__(self, source):
        self.__dlpack__ = lambda stream=None: source.__dlpack__(stream=stream)
        self.__dlpack_device__ = source.__dlpack_device__


class Interface:
    def __init__(self, source, **changes):
        self.source = source
        self.__cuda_array_interface__ = {**source.__array_interface__, **changes}


def through_memoryview(buffer):
    return np.asarray(buffer.__buffer__(0))


PROTOCOLS = [memoryview, DLPack, LegacyDLPack, Interface, Buffer]
VIEWERS = [np.asarray, np.from_dlpack, through_memoryview]


def layout(array):
    return array.ctypes.data, array.shape, array.strides, array.dtype, array.flags.writeable


@pytest.mark.parametrize("protocol", PROTOCOLS)
@pytest.mark.parametrize("order", "CF")
def test_every_protocol_in_and_out(protocol, order):
    for name in NAMES:
        source = np.zeros((4, 6, 2), name)[::-1, 1::2].transpose(1, 0, 2)
        buffer = Buffer(protocol(source), order)
        assert (buffer.address, buffer.shape, buffer.strides) == layout(source)[:3]
        assert (buffer.dtype, buffer.count, buffer.nbytes) == (name, 24, source.nbytes)
        assert (buffer.memory, buffer.readonly, buffer.contiguous) == ("host", False, False)
        for viewer in VIEWERS:
            assert layout(viewer(buffer)) == layout(source)


def test_contiguity_depends_on_the_order():
    source = np.zeros((2, 3), order="F")
    assert not Buffer(source, "C").contiguous
    assert Buffer(source, order="F").contiguous
    again = Buffer(Buffer(Buffer(source.T), "F"))
    assert (again.contiguous, again.shape) == (False, (3, 2))


@pytest.mark.parametrize(("own", "other"), ["CF", "FC"])
def test_a_buffer_takes_no_order_against_its_own(own, other):
    source = np.zeros((2, 3), order=own)
    for buffer in (Buffer(source, own), Buffer(Buffer(source, own))):
        for dtype in (None, "byte"):
            with pytest.raises(mpishim.ArgumentError, match=f'"{other}" contradicts .*"{own}"'):
                Buffer(buffer, other, dtype=dtype)
        assert Buffer(buffer, own).contiguous
    for same in (source[0], source[:1], source[:0]):
        assert Buffer(Buffer(same, own), other).shape == same.shape


@pytest.mark.parametrize("protocol", [np.asarray, memoryview, DLPack, LegacyDLPack, Interface])
@pytest.mark.parametrize("dtype", [None, "byte", "int64"])
def test_fortran_order_must_be_stated(protocol, dtype):
    block = np.zeros((4, 5, 6), order="F")
    for source in (block, block[::3, 1:, ::-2], block[:, 2], block[:, :1], block[::-1, :, 0]):
        with pytest.raises(mpishim.ArgumentError, match='order="F"'):
            Buffer(protocol(source), dtype=dtype)
        for order in "CF":
            assert Buffer(protocol(source), order, dtype=dtype).nbytes == source.nbytes
    repeated = np.lib.stride_tricks.as_strided(block, (3, 4), (0, 8))
    for source in (block[1, 2], block[:1, :, :1], block[:0], block.T, repeated):
        assert Buffer(protocol(source), dtype=dtype).nbytes == source.nbytes


def struct(*fields, base=ctypes.Structure, **more):
    return type("Struct", (base,), {**more, "_fields_": fields})


FLOATS, OBJECT = (("x", ctypes.c_float), ("y", ctypes.c_float)), ("o", ctypes.py_object)


@pytest.mark.parametrize(
    "kind",
    [
        struct(*FLOATS, _pack_=1),
        struct(*FLOATS, _pack_=1) * 3,
        struct(*FLOATS, base=ctypes.Union),
        struct(("small", ctypes.c_int8), _pack_=1),
        struct(("low", ctypes.c_uint8, 3), ("high", ctypes.c_uint8, 5), _pack_=1),
        struct(("low", ctypes.c_int, 3), ("high", ctypes.c_int, 5)),
    ],
)
def test_a_ctypes_struct_is_no_number(kind):
    for source in (kind(), memoryview(kind())):
        with pytest.raises(mpishim.ArgumentError, match="dtype="):
            Buffer(source)
        assert Buffer(source, dtype="byte").count == ctypes.sizeof(kind)


def test_hidden_objects_are_refused():
    records = np.zeros(2, [("a", "O"), ("b", "f8")])
    inner = struct(OBJECT, _pack_=1)
    for source in (
        records[["b"]],
        records[["b"]][0],
        memoryview(records[["b"]]),
        Interface(records),
        Interface(np.zeros(2, [("a", [("b", "f8"), ("c", "O", 2)])])),
        inner(),
        memoryview((inner * 2)()).cast("B"),
        struct(*FLOATS, base=inner)(),
        struct(*FLOATS, ("inner", inner * 2), base=ctypes.Union)(),
        struct(("a:b", ctypes.c_int), OBJECT)(),
    ):
        with pytest.raises(mpishim.ArgumentError, match="Python objects"):
            Buffer(source, dtype="byte")
    assert Buffer(records["b"], dtype="byte").count == 16
    assert Buffer(Interface(np.zeros(2, [("|O", "f8")])), dtype="byte").count == 16


def test_memory_that_only_an_interface_holds_is_kept():
    """NumPy describes a scalar in this way."""

    class Scalar:
        @property
        def __array_interface__(self):
            copy = np.full(1, 7.0)
            return {**copy.__array_interface__, "__ref": copy}

    buffer = Buffer(Scalar())
    others = [np.full(1, -1.0) for _ in range(20)]
    assert (np.asarray(buffer).tolist(), len(others)) == ([7.0], 20)


def test_an_interface_counts_a_string_in_characters():
    assert Buffer(Interface(np.zeros(2, "U3")), dtype="byte").count == 24


def test_a_refused_view_has_no_object():
    arguments = ctypes.c_int, ctypes.py_object, ctypes.c_void_p, ctypes.c_int
    get = ctypes.PYFUNCTYPE(*arguments)(("PyObject_GetBuffer", ctypes.pythonapi))
    read_only, strided, unknown = Buffer(b"ab"), Buffer(FOUR[::2]), Buffer(FOUR, dtype="bfloat16")
    for exporter in (read_only, strided, unknown, memoryview(strided).obj):
        view = (ctypes.c_size_t * 16)(*[1] * 16)
        with pytest.raises(BufferError):
            get(exporter, view, 1)  # PyBUF_WRITABLE
        assert view[1] == 0


@pytest.mark.parametrize("viewer", VIEWERS)
def test_scalars_empty_and_read_only_arrays(viewer):
    for source in (np.full((), 2.0), np.zeros((0, 3)), np.frombuffer(b"abcd", "uint8")):
        for protocol in (memoryview, DLPack, Interface):
            view = viewer(Buffer(protocol(source)))
            assert (view.shape, view.tolist()) == (source.shape, source.tolist())
            assert view.flags.writeable == source.flags.writeable
    assert viewer(Buffer.from_address(0, 0)).size == 0


def test_dlpack_ignores_a_step_that_is_never_taken():
    field = np.array([(1, (2, 3)), (4, (5, 6))], "i4, (2,)f8")["f1"]
    for source in (field[:1], field[:0], field[1:, 0], field[:1, ::-1].T):
        view = np.from_dlpack(Buffer(source))
        assert (view.shape, view.tolist()) == (source.shape, source.tolist())
    with pytest.raises(BufferError, match="byte strides"):
        np.from_dlpack(Buffer(field))


def test_other_exporters():
    ffi = cffi.FFI()
    for source, dtype, count in (
        (b"abc", "byte", 3),
        (memoryview(bytearray(4))[1:], "byte", 3),
        (array.array("B", [1, 2]), "uint8", 2),
        (array.array("i", [1, 2]), "int32", 2),
        (mmap.mmap(-1, 16), "byte", 16),
        ((ctypes.c_long * 2 * 3)(), "int64", 6),
        (ctypes.c_double(), "float64", 1),
        (ctypes.create_string_buffer(5), "byte", 5),
        (ffi.buffer(ffi.new("int[3]")), "uint8", 12),
        (np.float32(1), "float32", 1),
        (np.zeros(2, "longdouble"), "long_double", 2),
        (np.zeros(17, "uint8")[1:].view("float64"), "float64", 2),
    ):
        assert (Buffer(source).dtype, Buffer(source).count) == (dtype, count)


@pytest.mark.extra
def test_bfloat16():
    harness.require_module("jax")
    import jax.numpy as jnp
    import ml_dtypes

    for source in (np.ones(4, ml_dtypes.bfloat16)[::2], jnp.ones(2, jnp.bfloat16)):
        buffer = Buffer(source)
        assert (buffer.dtype, Buffer(DLPack(buffer)).dtype) == ("bfloat16", "bfloat16")
        assert np.asarray(buffer).view(ml_dtypes.bfloat16).tolist() == [1, 1]


@pytest.mark.extra
def test_float8_is_bytes():
    harness.require_module("jax")
    import jax.numpy as jnp
    import ml_dtypes

    bits = np.arange(100, dtype="uint8")
    for kind in (ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2):
        for source in (bits.view(kind), jnp.asarray(bits.view(kind))):
            for buffer in (Buffer(source), Buffer(source, dtype="byte")):
                assert (buffer.dtype, np.asarray(buffer).tobytes()) == ("byte", bits.tobytes())


@pytest.mark.extra
@pytest.mark.parametrize("dtype", ["float32", "bfloat16", "float8_e5m2"])
def test_jax_arrays_are_never_written(dtype):
    harness.require_module("jax")
    import jax.numpy as jnp

    source = jnp.arange(6).astype(dtype)
    for buffer in (Buffer(source), Buffer(source, dtype="byte"), Buffer(source).section(2)):
        assert buffer.readonly
    assert np.asarray(Buffer(source)).tobytes() == np.asarray(source).tobytes()
    source.delete()
    with pytest.raises(mpishim.ArgumentError, match="refused to share"):
        Buffer(source)


@pytest.mark.parametrize(("dtype", "code"), [("uint8", 10), ("complex128", 2), ("uint16", 99)])
def test_any_dlpack_type_can_be_read_as_bytes(dtype, code):
    array = np.arange(8).astype(dtype)[::2]
    contents = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)

    def export(stream=None):
        capsule = array.__dlpack__()
        tensor = contents(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, b"dltensor")
        ctypes.c_uint8.from_address(tensor + 20).value = code
        return capsule

    source = DLPack(array)
    source.__dlpack__ = export
    assert np.asarray(Buffer(source, dtype="byte")).tobytes() == array.tobytes()


def test_a_refusal_is_not_bypassed_through_another_protocol():
    class Refuses(bytearray):
        __array_interface__ = __cuda_array_interface__ = FOUR.__array_interface__
        __dlpack_device__ = FOUR.__dlpack_device__

        def __dlpack__(self, **options):
            raise BufferError("it is conjugated")

    with pytest.raises(mpishim.ArgumentError, match="it is conjugated"):
        Buffer(Refuses(8))


@pytest.mark.parametrize("name", ["__array_interface__", "__cuda_array_interface__"])
def test_any_protocol_can_call_memory_read_only(name):
    array = np.zeros(4)
    source = LegacyDLPack(array)
    assert not Buffer(source).readonly
    setattr(source, name, {**array.__array_interface__, "data": (array.ctypes.data, True)})
    assert Buffer(source).readonly


def test_a_device_pointer_that_no_driver_knows_is_refused():
    with pytest.raises(mpishim.Error, match="no driver") as caught:
        Buffer(Interface(FOUR, data=(1 << 56, False)))
    assert caught.value.code == "MPISHIM_ERR_DEVICE"


def test_dtype_reads_the_same_bytes():
    source = np.arange(6, dtype="int64").reshape(2, 3)
    for protocol in PROTOCOLS:
        for dtype in ("int32", np.int32, np.dtype("int32")):
            dense = Buffer(protocol(source), dtype=dtype)
            assert np.asarray(dense).tolist() == source.view("int32").ravel().tolist()
        assert Buffer(protocol(source[:, ::2]), dtype="int32").shape == (2, 2, 2)
        assert Buffer(protocol(source[:, ::2]), dtype=float).shape == (2, 2)
        if protocol is not Buffer:
            assert Buffer(protocol(source.T), "F", dtype="byte").shape == (48,)
    assert Buffer(Buffer(source.T, "F"), dtype="byte").shape == (48,)
    assert Buffer(np.zeros(3, [("Oh", "i4"), ("b", "f8")]), dtype="byte").count == 36


def test_from_address():
    source = np.arange(4.0)
    for address in (source.ctypes.data, ctypes.c_void_p(source.ctypes.data)):
        buffer = Buffer.from_address(address, 32, dtype="float64", readonly=True)
        assert (np.asarray(buffer.section(2, 1)).tolist(), buffer.readonly) == ([1, 2], True)
    assert repr(buffer) == (
        "<mpishim.Buffer float64 shape=(4,) strides=(8,) "
        f"in read-only host memory at {source.ctypes.data:#x}>"
    )


@pytest.mark.parametrize("protocol", PROTOCOLS)
@pytest.mark.parametrize("viewer", VIEWERS)
def test_the_owner_lives_as_long_as_any_view(protocol, viewer):
    source = np.arange(4.0)
    alive = weakref.ref(source)
    view = viewer(Buffer(protocol(source)).section(2))
    del source
    gc.collect(1)
    assert alive() is not None
    del view
    gc.collect(1)
    assert alive() is None


def test_an_unused_capsule_is_released_and_an_exception_survives_a_deleter():
    source = np.arange(4.0)
    alive, capsule = weakref.ref(source), Buffer(source).__dlpack__()
    with pytest.raises(IndexError):
        np.from_dlpack(Buffer(source))[9]
    del source
    gc.collect()
    assert alive() is not None
    del capsule
    gc.collect()
    assert alive() is None


def test_a_wrapped_bytearray_cannot_be_resized():
    source = bytearray(4)
    buffer = Buffer(source)
    with pytest.raises(BufferError):
        source.extend(bytes(4096))
    for again in (lambda it: it.section(2), Buffer, memoryview):
        buffer = again(buffer)
        with pytest.raises(BufferError):
            source.extend(bytes(4096))
    del buffer
    source.extend(bytes(4096))


def test_a_wrapped_memoryview_can_be_released():
    with memoryview(bytearray(b"ab")) as view:
        buffers = [Buffer(view), Buffer(view)]
    assert [bytes(it) for it in buffers] == [b"ab", b"ab"]


@pytest.mark.parametrize("where", ["class", "base", "instance"])
def test_an_exporter_that_gains_a_protocol_is_asked_again(where):
    base = type("Base", (array.array,), {})
    source = type("Exporter", (base,), {})("d", [1])
    holder = {"class": type(source), "base": base, "instance": source}[where]
    for _ in range(3):
        assert not any(Buffer(source).readonly for _ in range(3))
        holder.__array_interface__ = {"data": (0, True)}
        assert all(Buffer(source).readonly for _ in range(3))
        del holder.__array_interface__


def test_classes_that_come_and_go_are_not_confused():
    for turn in range(300):
        members = {"__array_interface__": {"data": (0, True)}} if turn % 3 else {}
        source = type("Exporter", (array.array,), members)("B", [1])
        for _ in range(3):
            assert (Buffer(source).readonly, Buffer(source).dtype) == (bool(members), "uint8")
        del source
        gc.collect(0)


def test_a_new_object_has_nothing_of_one_that_was_dropped():
    for _ in range(3):
        old = [Buffer(np.zeros((2, 3), order="F"), "F", stream=8) for _ in range(40)]
        gone = []
        references = [weakref.ref(it, gone.append) for it in old]
        del old
        new = [Buffer(bytes(2)) for _ in range(40)]
        assert (len(gone), {it() for it in references}) == (40, {None})
        assert {(it.shape, it.stream, weakref.getweakrefcount(it)) for it in new} == {((2,), 0, 0)}


def test_a_buffer_in_a_cycle_is_collected():
    for make in (type("Exporter", (bytearray,), {}), lambda n: DLPack(np.zeros(n))):
        source = make(4)
        source.own = Buffer(source).section(1)
        alive = weakref.ref(source)
        del source
        gc.collect()
        assert alive() is None


def test_a_subclass_has_its_own_init():
    class Named(Buffer):
        def __init__(self, name, array):
            with pytest.raises(mpishim.ArgumentError, match="has not run"):
                _ = self.count
            with pytest.raises(mpishim.ArgumentError, match="no memory"):
                super().__init__(name)
            super().__init__(array)
            self.name = name

    buffer = Named("four", FOUR)
    assert (buffer.name, buffer.count) == ("four", 4)
    assert type(Named.from_address(buffer.address, 8)) is Named
    with pytest.raises(mpishim.ArgumentError, match="already"):
        Buffer(FOUR).__init__(FOUR)


def test_refused_exports():
    for buffer, options in (
        (Buffer(b"abc"), {}),
        (Buffer(np.zeros(2)), {"copy": True}),
        (Buffer(np.zeros(2)), {"dl_device": (2, 0)}),
        (Buffer(np.zeros(2, "i4,i1")["f0"]), {}),
    ):
        with pytest.raises(BufferError):
            buffer.__dlpack__(**options)
    assert not hasattr(buffer, "__cuda_array_interface__")


FOUR = np.zeros(4)
REFUSED = {
    "a list": (lambda: Buffer([1, 2]), "list has no memory"),
    "a dict": (lambda: Buffer({}), "dict has no memory"),
    "a number": (lambda: Buffer(5), "int has no memory"),
    "objects": (lambda: Buffer(np.zeros(2, object)), "Python objects"),
    "objects as bytes": (lambda: Buffer(np.zeros(2, "i4,O"), dtype="byte"), "Python objects"),
    "big-endian": (lambda: Buffer(FOUR.astype(">f8")), "byte order"),
    "big-endian interface": (lambda: Buffer(Interface(FOUR, typestr=">f8")), "byte order"),
    "records with no dtype": (lambda: Buffer(np.zeros(2, "i4,f8").data), "dtype="),
    "dates": (lambda: Buffer(np.zeros(2, "M8[s]")), "dtype="),
    "an unknown dtype": (lambda: Buffer(FOUR, dtype="real"), "float64"),
    "an unknown order": (lambda: Buffer(FOUR, "K"), "'C', 'F'"),
    "too many dimensions": (lambda: Buffer(np.zeros([1] * 16)), "15"),
    "a mask": (lambda: Buffer(Interface(FOUR, mask=FOUR)), "mask"),
    "stream 0": (lambda: Buffer(Interface(FOUR, stream=0)), "stream 0"),
    "no data": (lambda: Buffer(Interface(FOUR, data=None)), "needs shape"),
    "an endless shape": (lambda: Buffer(Interface(FOUR, shape=itertools.repeat(1))), "15"),
    "short strides": (lambda: Buffer(Interface(FOUR, strides=())), "differ in length"),
    "a huge shape": (lambda: Buffer(Interface(FOUR, shape=(2**64 + 1,))), "outside"),
    "overflow": (lambda: Buffer(Interface(FOUR, shape=(2**62, 4), strides=(8, 8))), None),
    "legacy read-only": (lambda: Buffer(LegacyDLPack(np.frombuffer(b"12345678"))), "DLPack"),
    "a null address": (lambda: Buffer.from_address(0, 8), "(?i)null"),
    "a negative address": (lambda: Buffer.from_address(-8, 8), "address is -8"),
    "a negative length": (lambda: Buffer.from_address(8, -1), "-1"),
    "a ragged length": (lambda: Buffer(bytes(5), dtype="int32"), "5"),
    "a negative count": (lambda: Buffer(FOUR).section(-1), "-1"),
    "a negative displacement": (lambda: Buffer(FOUR).section(1, -1), "-1"),
    "past the end": (lambda: Buffer(FOUR).section(3, 2), "4|32"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refused_by_name(case):
    attempt, text = REFUSED[case]
    with pytest.raises(mpishim.ArgumentError, match=text):
        attempt()
