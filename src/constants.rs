//! The integer types and constants of the C interface. Their values last as long as the soname.
//!
//! A constant that has a twin in `mpi.h` has a value that no MPI uses for it, so that each side
//! tells the two apart: `MPISHIM_PROC_NULL` is no rank to MPI, and `MPI_INTEGER` no element to us.

#![allow(non_camel_case_types)]
#![allow(dead_code, reason = "some are only for the header")]

/// What a fallible function returns: `MPISHIM_OK`, or an `MPISHIM_ERR_` code.
pub type mpishim_result = i32;
/// Success.
pub const MPISHIM_OK: mpishim_result = 0;
/// A required pointer is null.
pub const MPISHIM_ERR_NULL_POINTER: mpishim_result = 1;
/// An argument is invalid, and no other code fits.
pub const MPISHIM_ERR_ARGUMENT: mpishim_result = 2;
/// The kind of handle is unknown.
pub const MPISHIM_ERR_KIND: mpishim_result = 3;
/// A value is too wide, a size overflows, or storage is too short.
pub const MPISHIM_ERR_RANGE: mpishim_result = 4;
/// No MPI library is loaded, or none could be.
pub const MPISHIM_ERR_NO_MPI: mpishim_result = 5;
/// MPI is not initialised yet.
pub const MPISHIM_ERR_NOT_INITIALIZED: mpishim_result = 6;
/// MPI is already finalised.
pub const MPISHIM_ERR_FINALIZED: mpishim_result = 7;
/// The value is not a live handle of that kind.
pub const MPISHIM_ERR_HANDLE: mpishim_result = 8;
/// An owned handle, allocation, mapping or transfer was already released.
pub const MPISHIM_ERR_FREED: mpishim_result = 9;
/// Only the owner may free this.
pub const MPISHIM_ERR_NOT_OWNED: mpishim_result = 10;
/// Two MPIs, ABIs or launchers are mixed, or a requirement is not met.
pub const MPISHIM_ERR_MISMATCH: mpishim_result = 11;
/// This MPI, or this kind of object, cannot do that.
pub const MPISHIM_ERR_UNSUPPORTED: mpishim_result = 12;
/// MPI returned an error; see `mpishim_last_error_class`.
pub const MPISHIM_ERR_MPI: mpishim_result = 13;
/// An allocation failed.
pub const MPISHIM_ERR_NO_MEMORY: mpishim_result = 14;
/// The buffer's address or layout is unusable.
pub const MPISHIM_ERR_BUFFER: mpishim_result = 15;
/// The element type or datatype is unusable.
pub const MPISHIM_ERR_TYPE: mpishim_result = 16;
/// A count or displacement does not fit the memory.
pub const MPISHIM_ERR_COUNT: mpishim_result = 17;
/// The memory cannot be written.
pub const MPISHIM_ERR_READ_ONLY: mpishim_result = 18;
/// A device or its driver failed.
pub const MPISHIM_ERR_DEVICE: mpishim_result = 19;
/// No such rank.
pub const MPISHIM_ERR_RANK: mpishim_result = 20;
/// No such tag.
pub const MPISHIM_ERR_TAG: mpishim_result = 21;
/// The operation is unknown, or not defined for the type.
pub const MPISHIM_ERR_OP: mpishim_result = 22;
/// The object is still in use.
pub const MPISHIM_ERR_PENDING: mpishim_result = 23;
/// A bug in mpishim.
pub const MPISHIM_ERR_INTERNAL: mpishim_result = 24;

/// A kind of handle: one of the `MPISHIM_KIND_` constants.
pub type mpishim_kind = i32;
/// `MPI_Comm`.
pub const MPISHIM_KIND_COMM: mpishim_kind = 1;
/// `MPI_Group`.
pub const MPISHIM_KIND_GROUP: mpishim_kind = 2;
/// `MPI_Info`.
pub const MPISHIM_KIND_INFO: mpishim_kind = 3;
/// `MPI_Win`.
pub const MPISHIM_KIND_WIN: mpishim_kind = 4;
/// `MPI_Datatype`.
pub const MPISHIM_KIND_DATATYPE: mpishim_kind = 5;
/// `MPI_Op`.
pub const MPISHIM_KIND_OP: mpishim_kind = 6;
/// `MPI_Request`.
pub const MPISHIM_KIND_REQUEST: mpishim_kind = 7;
/// `MPI_Message`.
pub const MPISHIM_KIND_MESSAGE: mpishim_kind = 8;
/// `MPI_File`.
pub const MPISHIM_KIND_FILE: mpishim_kind = 9;
/// `MPI_Errhandler`.
pub const MPISHIM_KIND_ERRHANDLER: mpishim_kind = 10;
/// `MPI_Session`.
pub const MPISHIM_KIND_SESSION: mpishim_kind = 11;

/// A family of binary-compatible MPIs: one of the `MPISHIM_ABI_` constants.
pub type mpishim_abi = i32;
/// MPICH and its derivatives, such as Intel MPI.
pub const MPISHIM_ABI_MPICH: mpishim_abi = 1;
/// Open MPI.
pub const MPISHIM_ABI_OPEN_MPI: mpishim_abi = 2;
/// The MPI 5 standard ABI.
pub const MPISHIM_ABI_STANDARD: mpishim_abi = 3;
/// Any other, known only to a `linked` build.
pub const MPISHIM_ABI_OTHER: mpishim_abi = 4;

/// MPI has not been initialised.
pub const MPISHIM_STATE_NOT_INITIALIZED: i32 = 0;
/// MPI is initialised, or has a live session.
pub const MPISHIM_STATE_ACTIVE: i32 = 1;
/// MPI has been finalised.
pub const MPISHIM_STATE_FINALIZED: i32 = 2;

/// Handles are not checked.
pub const MPISHIM_CHECKS_OFF: i32 = 0;
/// Handles are checked without knowledge of this MPI's internals.
pub const MPISHIM_CHECKS_BASIC: i32 = 1;
/// Handles are checked against this MPI's own objects.
pub const MPISHIM_CHECKS_FULL: i32 = 2;

/// `MPI_THREAD_SINGLE`.
pub const MPISHIM_THREAD_SINGLE: i32 = -7404;
/// `MPI_THREAD_FUNNELED`.
pub const MPISHIM_THREAD_FUNNELED: i32 = -7403;
/// `MPI_THREAD_SERIALIZED`.
pub const MPISHIM_THREAD_SERIALIZED: i32 = -7402;
/// `MPI_THREAD_MULTIPLE`.
pub const MPISHIM_THREAD_MULTIPLE: i32 = -7401;

/// Names a predefined handle, for `mpishim_predefined` or as the operation of a reduction.
pub type mpishim_constant = i32;
/// Names `MPI_COMM_NULL`.
pub const MPISHIM_COMM_NULL: mpishim_constant = -7199;
/// Names `MPI_COMM_WORLD`.
pub const MPISHIM_COMM_WORLD: mpishim_constant = -7198;
/// Names `MPI_COMM_SELF`.
pub const MPISHIM_COMM_SELF: mpishim_constant = -7197;
/// Names `MPI_GROUP_NULL`.
pub const MPISHIM_GROUP_NULL: mpishim_constant = -7196;
/// Names `MPI_GROUP_EMPTY`.
pub const MPISHIM_GROUP_EMPTY: mpishim_constant = -7195;
/// Names `MPI_INFO_NULL`.
pub const MPISHIM_INFO_NULL: mpishim_constant = -7194;
/// Names `MPI_INFO_ENV`.
pub const MPISHIM_INFO_ENV: mpishim_constant = -7193;
/// Names `MPI_WIN_NULL`.
pub const MPISHIM_WIN_NULL: mpishim_constant = -7192;
/// Names `MPI_DATATYPE_NULL`.
pub const MPISHIM_DATATYPE_NULL: mpishim_constant = -7191;
/// Names `MPI_BYTE`.
pub const MPISHIM_BYTE: mpishim_constant = -7190;
/// Names `MPI_PACKED`.
pub const MPISHIM_PACKED: mpishim_constant = -7189;
/// Names `MPI_CHAR`.
pub const MPISHIM_CHAR: mpishim_constant = -7188;
/// Names `MPI_SIGNED_CHAR`.
pub const MPISHIM_SIGNED_CHAR: mpishim_constant = -7187;
/// Names `MPI_UNSIGNED_CHAR`.
pub const MPISHIM_UNSIGNED_CHAR: mpishim_constant = -7186;
/// Names `MPI_SHORT`.
pub const MPISHIM_SHORT: mpishim_constant = -7185;
/// Names `MPI_UNSIGNED_SHORT`.
pub const MPISHIM_UNSIGNED_SHORT: mpishim_constant = -7184;
/// Names `MPI_INT`.
pub const MPISHIM_INT: mpishim_constant = -7183;
/// Names `MPI_UNSIGNED`.
pub const MPISHIM_UNSIGNED: mpishim_constant = -7182;
/// Names `MPI_LONG`.
pub const MPISHIM_LONG: mpishim_constant = -7181;
/// Names `MPI_UNSIGNED_LONG`.
pub const MPISHIM_UNSIGNED_LONG: mpishim_constant = -7180;
/// Names `MPI_LONG_LONG`.
pub const MPISHIM_LONG_LONG: mpishim_constant = -7179;
/// Names `MPI_UNSIGNED_LONG_LONG`.
pub const MPISHIM_UNSIGNED_LONG_LONG: mpishim_constant = -7178;
/// Names `MPI_FLOAT`.
pub const MPISHIM_FLOAT: mpishim_constant = -7177;
/// Names `MPI_DOUBLE`.
pub const MPISHIM_DOUBLE: mpishim_constant = -7176;
/// Names `MPI_LONG_DOUBLE`.
pub const MPISHIM_LONG_DOUBLE: mpishim_constant = -7175;
/// Names `MPI_INT8_T`.
pub const MPISHIM_INT8_T: mpishim_constant = -7174;
/// Names `MPI_INT16_T`.
pub const MPISHIM_INT16_T: mpishim_constant = -7173;
/// Names `MPI_INT32_T`.
pub const MPISHIM_INT32_T: mpishim_constant = -7172;
/// Names `MPI_INT64_T`.
pub const MPISHIM_INT64_T: mpishim_constant = -7171;
/// Names `MPI_UINT8_T`.
pub const MPISHIM_UINT8_T: mpishim_constant = -7170;
/// Names `MPI_UINT16_T`.
pub const MPISHIM_UINT16_T: mpishim_constant = -7169;
/// Names `MPI_UINT32_T`.
pub const MPISHIM_UINT32_T: mpishim_constant = -7168;
/// Names `MPI_UINT64_T`.
pub const MPISHIM_UINT64_T: mpishim_constant = -7167;
/// Names `MPI_C_BOOL`.
pub const MPISHIM_C_BOOL: mpishim_constant = -7166;
/// Names `MPI_C_FLOAT_COMPLEX`.
pub const MPISHIM_C_FLOAT_COMPLEX: mpishim_constant = -7165;
/// Names `MPI_C_DOUBLE_COMPLEX`.
pub const MPISHIM_C_DOUBLE_COMPLEX: mpishim_constant = -7164;
/// Names `MPI_C_LONG_DOUBLE_COMPLEX`.
pub const MPISHIM_C_LONG_DOUBLE_COMPLEX: mpishim_constant = -7163;
/// Names `MPI_INTEGER`.
pub const MPISHIM_INTEGER: mpishim_constant = -7162;
/// Names `MPI_REAL`.
pub const MPISHIM_REAL: mpishim_constant = -7161;
/// Names `MPI_DOUBLE_PRECISION`.
pub const MPISHIM_DOUBLE_PRECISION: mpishim_constant = -7160;
/// Names `MPI_COMPLEX`.
pub const MPISHIM_COMPLEX: mpishim_constant = -7159;
/// Names `MPI_DOUBLE_COMPLEX`.
pub const MPISHIM_DOUBLE_COMPLEX: mpishim_constant = -7158;
/// Names `MPI_LOGICAL`.
pub const MPISHIM_LOGICAL: mpishim_constant = -7157;
/// Names `MPI_OP_NULL`.
pub const MPISHIM_OP_NULL: mpishim_constant = -7156;
/// Names `MPI_SUM`.
pub const MPISHIM_SUM: mpishim_constant = -7155;
/// Names `MPI_PROD`.
pub const MPISHIM_PROD: mpishim_constant = -7154;
/// Names `MPI_MAX`.
pub const MPISHIM_MAX: mpishim_constant = -7153;
/// Names `MPI_MIN`.
pub const MPISHIM_MIN: mpishim_constant = -7152;
/// Names `MPI_LAND`.
pub const MPISHIM_LAND: mpishim_constant = -7151;
/// Names `MPI_LOR`.
pub const MPISHIM_LOR: mpishim_constant = -7150;
/// Names `MPI_LXOR`.
pub const MPISHIM_LXOR: mpishim_constant = -7149;
/// Names `MPI_BAND`.
pub const MPISHIM_BAND: mpishim_constant = -7148;
/// Names `MPI_BOR`.
pub const MPISHIM_BOR: mpishim_constant = -7147;
/// Names `MPI_BXOR`.
pub const MPISHIM_BXOR: mpishim_constant = -7146;
/// Names `MPI_REPLACE`.
pub const MPISHIM_REPLACE: mpishim_constant = -7145;
/// Names `MPI_NO_OP`.
pub const MPISHIM_NO_OP: mpishim_constant = -7144;
/// Names `MPI_REQUEST_NULL`.
pub const MPISHIM_REQUEST_NULL: mpishim_constant = -7143;
/// Names `MPI_MESSAGE_NULL`.
pub const MPISHIM_MESSAGE_NULL: mpishim_constant = -7142;
/// Names `MPI_MESSAGE_NO_PROC`.
pub const MPISHIM_MESSAGE_NO_PROC: mpishim_constant = -7141;
/// Names `MPI_FILE_NULL`.
pub const MPISHIM_FILE_NULL: mpishim_constant = -7140;
/// Names `MPI_ERRHANDLER_NULL`.
pub const MPISHIM_ERRHANDLER_NULL: mpishim_constant = -7139;
/// Names `MPI_ERRORS_ARE_FATAL`.
pub const MPISHIM_ERRORS_ARE_FATAL: mpishim_constant = -7138;
/// Names `MPI_ERRORS_RETURN`.
pub const MPISHIM_ERRORS_RETURN: mpishim_constant = -7137;
/// Names `MPI_SESSION_NULL`.
pub const MPISHIM_SESSION_NULL: mpishim_constant = -7136;
/// Names `MPI_MINLOC`.
pub const MPISHIM_MINLOC: mpishim_constant = -7135;
/// Names `MPI_MAXLOC`.
pub const MPISHIM_MAXLOC: mpishim_constant = -7134;

/// A communicator with no topology.
pub const MPISHIM_TOPOLOGY_NONE: i32 = 0;
/// `MPI_CART`.
pub const MPISHIM_TOPOLOGY_CARTESIAN: i32 = 1;
/// `MPI_GRAPH`.
pub const MPISHIM_TOPOLOGY_GRAPH: i32 = 2;
/// `MPI_DIST_GRAPH`.
pub const MPISHIM_TOPOLOGY_DISTRIBUTED_GRAPH: i32 = 3;

/// For `mpishim_comm_require`: any communicator but the null one.
pub const MPISHIM_REQUIRE_NON_NULL: i32 = 1;
/// An intracommunicator.
pub const MPISHIM_REQUIRE_INTRA: i32 = 2;
/// A communicator with a Cartesian topology.
pub const MPISHIM_REQUIRE_CARTESIAN: i32 = 3;

/// Receives from any rank.
pub const MPISHIM_ANY_SOURCE: i32 = -7001;
/// Receives with any tag.
pub const MPISHIM_ANY_TAG: i32 = -7002;
/// The rank with which every transfer succeeds and moves nothing.
pub const MPISHIM_PROC_NULL: i32 = -7003;
/// The root of a collective on an intercommunicator, as that rank itself names it.
pub const MPISHIM_ROOT: i32 = -7004;
/// Locks, unlocks or flushes every rank of a window.
pub const MPISHIM_ALL_RANKS: i32 = -7005;
/// The colour that joins no communicator, and a count that is not whole.
pub const MPISHIM_UNDEFINED: i32 = -32766;
/// The longest info value on any MPI, without its terminator.
pub const MPISHIM_MAX_INFO_VALUE: i32 = 1024;

/// The error class `MPI_ERR_BUFFER`.
pub const MPISHIM_CLASS_BUFFER: i32 = 1;
/// The error class `MPI_ERR_COUNT`.
pub const MPISHIM_CLASS_COUNT: i32 = 2;
/// The error class `MPI_ERR_TYPE`.
pub const MPISHIM_CLASS_TYPE: i32 = 3;
/// The error class `MPI_ERR_TAG`.
pub const MPISHIM_CLASS_TAG: i32 = 4;
/// The error class `MPI_ERR_COMM`.
pub const MPISHIM_CLASS_COMM: i32 = 5;
/// The error class `MPI_ERR_RANK`.
pub const MPISHIM_CLASS_RANK: i32 = 6;
/// The error class `MPI_ERR_REQUEST`.
pub const MPISHIM_CLASS_REQUEST: i32 = 7;
/// The error class `MPI_ERR_ROOT`.
pub const MPISHIM_CLASS_ROOT: i32 = 8;
/// The error class `MPI_ERR_OP`.
pub const MPISHIM_CLASS_OP: i32 = 10;
/// The error class `MPI_ERR_ARG`.
pub const MPISHIM_CLASS_ARG: i32 = 13;
/// The error class `MPI_ERR_TRUNCATE`.
pub const MPISHIM_CLASS_TRUNCATE: i32 = 15;
/// The error class `MPI_ERR_OTHER`, and any class without a constant here.
pub const MPISHIM_CLASS_OTHER: i32 = 16;
/// The error class `MPI_ERR_INTERN`.
pub const MPISHIM_CLASS_INTERN: i32 = 17;
/// The error class `MPI_ERR_ASSERT`.
pub const MPISHIM_CLASS_ASSERT: i32 = 22;
/// The error class `MPI_ERR_BASE`.
pub const MPISHIM_CLASS_BASE: i32 = 24;
/// The error class `MPI_ERR_DISP`.
pub const MPISHIM_CLASS_DISP: i32 = 26;
/// The error class `MPI_ERR_INFO`.
pub const MPISHIM_CLASS_INFO: i32 = 34;
/// The error class `MPI_ERR_LOCKTYPE`.
pub const MPISHIM_CLASS_LOCKTYPE: i32 = 37;
/// The error class `MPI_ERR_NO_MEM`.
pub const MPISHIM_CLASS_NO_MEM: i32 = 39;
/// The error class `MPI_ERR_RMA_ATTACH`.
pub const MPISHIM_CLASS_RMA_ATTACH: i32 = 46;
/// The error class `MPI_ERR_RMA_CONFLICT`.
pub const MPISHIM_CLASS_RMA_CONFLICT: i32 = 47;
/// The error class `MPI_ERR_RMA_RANGE`.
pub const MPISHIM_CLASS_RMA_RANGE: i32 = 48;
/// The error class `MPI_ERR_RMA_SHARED`.
pub const MPISHIM_CLASS_RMA_SHARED: i32 = 49;
/// The error class `MPI_ERR_RMA_SYNC`.
pub const MPISHIM_CLASS_RMA_SYNC: i32 = 50;
/// The error class `MPI_ERR_SIZE`.
pub const MPISHIM_CLASS_SIZE: i32 = 52;
/// The error class `MPI_ERR_UNSUPPORTED_OPERATION`.
pub const MPISHIM_CLASS_UNSUPPORTED_OPERATION: i32 = 55;
/// The error class `MPI_ERR_WIN`.
pub const MPISHIM_CLASS_WIN: i32 = 56;
/// The error class `MPI_ERR_RMA_FLAVOR`.
pub const MPISHIM_CLASS_RMA_FLAVOR: i32 = 57;

/// `MPI_COMBINER_NAMED`.
pub const MPISHIM_COMBINER_NAMED: i32 = 101;
/// `MPI_COMBINER_DUP`.
pub const MPISHIM_COMBINER_DUP: i32 = 102;
/// `MPI_COMBINER_CONTIGUOUS`.
pub const MPISHIM_COMBINER_CONTIGUOUS: i32 = 103;
/// `MPI_COMBINER_VECTOR`.
pub const MPISHIM_COMBINER_VECTOR: i32 = 104;
/// `MPI_COMBINER_HVECTOR`.
pub const MPISHIM_COMBINER_HVECTOR: i32 = 105;
/// `MPI_COMBINER_INDEXED`.
pub const MPISHIM_COMBINER_INDEXED: i32 = 106;
/// `MPI_COMBINER_HINDEXED`.
pub const MPISHIM_COMBINER_HINDEXED: i32 = 107;
/// `MPI_COMBINER_INDEXED_BLOCK`.
pub const MPISHIM_COMBINER_INDEXED_BLOCK: i32 = 108;
/// `MPI_COMBINER_HINDEXED_BLOCK`.
pub const MPISHIM_COMBINER_HINDEXED_BLOCK: i32 = 109;
/// `MPI_COMBINER_STRUCT`.
pub const MPISHIM_COMBINER_STRUCT: i32 = 110;
/// `MPI_COMBINER_SUBARRAY`.
pub const MPISHIM_COMBINER_SUBARRAY: i32 = 111;
/// `MPI_COMBINER_DARRAY`.
pub const MPISHIM_COMBINER_DARRAY: i32 = 112;
/// `MPI_COMBINER_F90_REAL`.
pub const MPISHIM_COMBINER_F90_REAL: i32 = 113;
/// `MPI_COMBINER_F90_COMPLEX`.
pub const MPISHIM_COMBINER_F90_COMPLEX: i32 = 114;
/// `MPI_COMBINER_F90_INTEGER`.
pub const MPISHIM_COMBINER_F90_INTEGER: i32 = 115;
/// `MPI_COMBINER_RESIZED`.
pub const MPISHIM_COMBINER_RESIZED: i32 = 116;

/// An `MPI_Status`, or mpi_f08's type of that name.
pub const MPISHIM_STATUS_C: i32 = 1;
/// A Fortran status array of 4-byte integers.
pub const MPISHIM_STATUS_FORTRAN4: i32 = 2;
/// A Fortran status array of 8-byte integers.
pub const MPISHIM_STATUS_FORTRAN8: i32 = 3;

/// `MPI_IN_PLACE`.
pub const MPISHIM_SENTINEL_IN_PLACE: i32 = 1;
/// `MPI_BOTTOM`.
pub const MPISHIM_SENTINEL_BOTTOM: i32 = 2;
/// `MPI_STATUS_IGNORE`.
pub const MPISHIM_SENTINEL_STATUS_IGNORE: i32 = 3;
/// `MPI_STATUSES_IGNORE`.
pub const MPISHIM_SENTINEL_STATUSES_IGNORE: i32 = 4;
/// `MPI_UNWEIGHTED`.
pub const MPISHIM_SENTINEL_UNWEIGHTED: i32 = 5;
/// `MPI_WEIGHTS_EMPTY`.
pub const MPISHIM_SENTINEL_WEIGHTS_EMPTY: i32 = 6;
/// `MPI_ERRCODES_IGNORE`.
pub const MPISHIM_SENTINEL_ERRCODES_IGNORE: i32 = 7;
/// `MPI_ARGV_NULL`.
pub const MPISHIM_SENTINEL_ARGV_NULL: i32 = 8;
/// `MPI_ARGVS_NULL`.
pub const MPISHIM_SENTINEL_ARGVS_NULL: i32 = 9;
/// `MPI_BUFFER_AUTOMATIC`.
pub const MPISHIM_SENTINEL_BUFFER_AUTOMATIC: i32 = 10;

/// The type of a buffer's elements: one of the `MPISHIM_ELEMENT_` constants.
pub type mpishim_element = i32;
/// Untyped bytes.
pub const MPISHIM_ELEMENT_BYTE: mpishim_element = -7299;
/// C's one-byte `bool`.
pub const MPISHIM_ELEMENT_BOOL: mpishim_element = -7298;
/// A signed 8-bit integer.
pub const MPISHIM_ELEMENT_INT8: mpishim_element = -7297;
/// A signed 16-bit integer.
pub const MPISHIM_ELEMENT_INT16: mpishim_element = -7296;
/// A signed 32-bit integer.
pub const MPISHIM_ELEMENT_INT32: mpishim_element = -7295;
/// A signed 64-bit integer.
pub const MPISHIM_ELEMENT_INT64: mpishim_element = -7294;
/// A signed 128-bit integer.
pub const MPISHIM_ELEMENT_INT128: mpishim_element = -7293;
/// An unsigned 8-bit integer.
pub const MPISHIM_ELEMENT_UINT8: mpishim_element = -7292;
/// An unsigned 16-bit integer.
pub const MPISHIM_ELEMENT_UINT16: mpishim_element = -7291;
/// An unsigned 32-bit integer.
pub const MPISHIM_ELEMENT_UINT32: mpishim_element = -7290;
/// An unsigned 64-bit integer.
pub const MPISHIM_ELEMENT_UINT64: mpishim_element = -7289;
/// An IEEE 16-bit float.
pub const MPISHIM_ELEMENT_FLOAT16: mpishim_element = -7288;
/// The upper half of a 32-bit float.
pub const MPISHIM_ELEMENT_BFLOAT16: mpishim_element = -7287;
/// An IEEE 32-bit float.
pub const MPISHIM_ELEMENT_FLOAT32: mpishim_element = -7286;
/// An IEEE 64-bit float.
pub const MPISHIM_ELEMENT_FLOAT64: mpishim_element = -7285;
/// An IEEE 128-bit float.
pub const MPISHIM_ELEMENT_FLOAT128: mpishim_element = -7284;
/// C's `long double`.
pub const MPISHIM_ELEMENT_LONG_DOUBLE: mpishim_element = -7283;
/// A pair of IEEE 32-bit floats.
pub const MPISHIM_ELEMENT_COMPLEX64: mpishim_element = -7282;
/// A pair of IEEE 64-bit floats.
pub const MPISHIM_ELEMENT_COMPLEX128: mpishim_element = -7281;
/// A pair of IEEE 128-bit floats.
pub const MPISHIM_ELEMENT_COMPLEX256: mpishim_element = -7280;
/// A pair of `long double`.
pub const MPISHIM_ELEMENT_LONG_DOUBLE_COMPLEX: mpishim_element = -7279;
/// A 16-bit Fortran logical.
pub const MPISHIM_ELEMENT_LOGICAL16: mpishim_element = -7278;
/// A 32-bit Fortran logical.
pub const MPISHIM_ELEMENT_LOGICAL32: mpishim_element = -7277;
/// A 64-bit Fortran logical.
pub const MPISHIM_ELEMENT_LOGICAL64: mpishim_element = -7276;
/// A 128-bit Fortran logical.
pub const MPISHIM_ELEMENT_LOGICAL128: mpishim_element = -7275;
/// The caller's own MPI datatype; see `mpishim_buffer_section`.
pub const MPISHIM_ELEMENT_CUSTOM: mpishim_element = -7274;

/// The most dimensions that a buffer has.
pub const MPISHIM_MAX_DIMS: usize = 15;
/// The most fields that a record has. An array of one element type is one field.
pub const MPISHIM_MAX_FIELDS: usize = 1048576;
/// As a section's count: every element after the displacement.
pub const MPISHIM_COUNT_REST: i64 = 9223372036854775807;

/// Ordinary host memory.
pub const MPISHIM_MEMORY_HOST: i32 = 0;
/// Host memory that a device's driver has pinned.
pub const MPISHIM_MEMORY_PINNED: i32 = 1;
/// Memory that migrates between host and device.
pub const MPISHIM_MEMORY_MANAGED: i32 = 2;
/// Memory that the host cannot touch.
pub const MPISHIM_MEMORY_DEVICE: i32 = 3;

/// Whose memory a buffer is: an `MPISHIM_DEVICE_` constant, or a registered device.
pub type mpishim_device = i32;
/// No device.
pub const MPISHIM_DEVICE_NONE: mpishim_device = 0;
/// NVIDIA's CUDA.
pub const MPISHIM_DEVICE_CUDA: mpishim_device = 1;
/// AMD's HIP.
pub const MPISHIM_DEVICE_HIP: mpishim_device = 2;

/// The memory must not be written.
pub const MPISHIM_BUFFER_READ_ONLY: u32 = 1;
/// The first index varies fastest; the buffer stores its dimensions reversed.
pub const MPISHIM_BUFFER_FORTRAN_ORDER: u32 = 2;

/// The callee reads the memory.
pub const MPISHIM_MAP_READ: u32 = 1;
/// The callee writes the memory.
pub const MPISHIM_MAP_WRITE: u32 = 2;
/// The mapping must be in host memory.
pub const MPISHIM_MAP_HOST: u32 = 4;
/// The mapping must be a dense run of elements.
pub const MPISHIM_MAP_CONTIGUOUS: u32 = 8;
/// The mapping must be a private copy.
pub const MPISHIM_MAP_COPY: u32 = 16;

/// MPI does not say whether it takes device pointers.
pub const MPISHIM_GPU_AWARE_UNKNOWN: i32 = 0;
/// MPI takes no device pointers.
pub const MPISHIM_GPU_AWARE_NO: i32 = 1;
/// MPI takes device pointers.
pub const MPISHIM_GPU_AWARE_YES: i32 = 2;

/// A non-blocking or persistent transfer; 0 is none.
pub type mpishim_transfer = u64;
/// As `MPI_Send`.
pub const MPISHIM_MODE_STANDARD: u32 = 0;
/// As `MPI_Ssend`.
pub const MPISHIM_MODE_SYNCHRONOUS: u32 = 1;
/// As `MPI_Bsend`; see `mpishim_bsend_attach`.
pub const MPISHIM_MODE_BUFFERED: u32 = 2;
/// As `MPI_Rsend`.
pub const MPISHIM_MODE_READY: u32 = 3;
/// Added to a mode, makes an inactive transfer for `mpishim_start`.
pub const MPISHIM_MODE_PERSISTENT: u32 = 8;

/// `MPI_LOCK_SHARED`.
pub const MPISHIM_LOCK_SHARED: i32 = -7501;
/// `MPI_LOCK_EXCLUSIVE`.
pub const MPISHIM_LOCK_EXCLUSIVE: i32 = -7502;

/// `MPI_MODE_NOCHECK`.
pub const MPISHIM_ASSERT_NOCHECK: u32 = 1048576;
/// `MPI_MODE_NOSTORE`.
pub const MPISHIM_ASSERT_NOSTORE: u32 = 2097152;
/// `MPI_MODE_NOPUT`.
pub const MPISHIM_ASSERT_NOPUT: u32 = 4194304;
/// `MPI_MODE_NOPRECEDE`.
pub const MPISHIM_ASSERT_NOPRECEDE: u32 = 8388608;
/// `MPI_MODE_NOSUCCEED`.
pub const MPISHIM_ASSERT_NOSUCCEED: u32 = 16777216;

/// The row of a constant in a table that begins with `first`. Any other value is past its end.
#[inline(always)]
pub(crate) const fn position(constant: i32, first: i32) -> usize {
    constant.wrapping_sub(first) as u32 as usize
}
