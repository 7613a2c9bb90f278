// Errors, buffers and transfers in C++. Include mpishim.hpp, not this.
// SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef MPISHIM_BASE_HPP
#define MPISHIM_BASE_HPP

#if __cplusplus < 201703L
#error "mpishim.hpp needs C++17 or later; compile with -std=c++17"
#endif

#include <chrono>
#include <complex>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>
#include <stdexcept>
#include <thread>
#include <type_traits>
#include <utility>
#include <vector>

#include "mpishim.h"

namespace mpishim {

namespace detail {
// A caster header sets this, to have its tool translate Error before the first one reaches it.
[[gnu::visibility("hidden")]] inline void (*before_error)() = nullptr;
} // namespace detail

/// What every failed call throws. `what()` is the library's message.
class Error : public std::runtime_error {
  public:
    Error(mpishim_result code, const char *text, int32_t error_class = 0)
        : std::runtime_error(text), code_(code), class_(error_class) {
        if (detail::before_error) {
            detail::before_error();
        }
    }

    /// An `MPISHIM_ERR_` constant.
    mpishim_result code() const noexcept {
        return code_;
    }
    /// For `MPISHIM_ERR_MPI`, an `MPISHIM_CLASS_` constant.
    int32_t error_class() const noexcept {
        return class_;
    }

  private:
    mpishim_result code_;
    int32_t class_;
};

namespace detail {
[[noreturn, gnu::cold, gnu::noinline]] inline void throw_last_error(mpishim_result result) {
    throw Error(result, mpishim_last_error(), mpishim_last_error_class());
}
} // namespace detail

/// Throws if a call of the C interface failed.
inline void ok(mpishim_result result) {
    if (result != MPISHIM_OK) {
        detail::throw_last_error(result);
    }
}

using Status = mpishim_status;

namespace detail {

// Throws a refusal of this header's own, worded as the library's are.
[[noreturn]] inline void refuse(mpishim_result code, const char *why) {
    bool is_kept = mpishim_set_error(code, why) == code;
    throw Error(code, is_kept ? mpishim_last_error() : why);
}

// The last argument of a C function, which is its output.
template <class T, class Function, class... Inputs> T output(Function call, Inputs... inputs) {
    T result{};
    ok(call(inputs..., &result));
    return result;
}

// Tells a destructor whether an exception is ending its object's life.
class Scope {
  public:
    bool is_unwinding() const noexcept {
        return std::uncaught_exceptions() > in_flight_;
    }

  private:
    int in_flight_ = std::uncaught_exceptions();
};

template <class Given> constexpr mpishim_element element() {
    using T = std::remove_cv_t<Given>;
    using std::complex, std::is_same_v;
    if constexpr (is_same_v<T, std::byte> || is_same_v<T, char>) {
        return MPISHIM_ELEMENT_BYTE;
    } else if constexpr (is_same_v<T, bool>) {
        return MPISHIM_ELEMENT_BOOL;
    } else if constexpr (std::is_integral_v<T>) {
        // Each size has the next constant.
        return (std::is_signed_v<T> ? MPISHIM_ELEMENT_INT8 : MPISHIM_ELEMENT_UINT8) +
               (sizeof(T) > 1) + (sizeof(T) > 2) + (sizeof(T) > 4);
    } else {
        return is_same_v<T, float>                  ? MPISHIM_ELEMENT_FLOAT32
               : is_same_v<T, double>               ? MPISHIM_ELEMENT_FLOAT64
               : is_same_v<T, long double>          ? MPISHIM_ELEMENT_LONG_DOUBLE
               : is_same_v<T, complex<float>>       ? MPISHIM_ELEMENT_COMPLEX64
               : is_same_v<T, complex<double>>      ? MPISHIM_ELEMENT_COMPLEX128
               : is_same_v<T, complex<long double>> ? MPISHIM_ELEMENT_LONG_DOUBLE_COMPLEX
                                                    : 0;
    }
}

template <class Range> using DataOf = decltype(std::data(std::declval<Range &>()));
template <class Range> using ItemOf = decltype(*std::begin(std::declval<Range &>()));

template <class> constexpr bool is_list = false;
template <class T> constexpr bool is_list<std::initializer_list<T>> = true;

// A temporary is taken only if it is a view, as a span is, of memory that outlives it. A container
// has a destructor, or passes its own const on to its elements, or has const ones.
template <class View>
constexpr bool is_view =
    std::is_trivially_destructible_v<View> && std::is_copy_assignable_v<View> && !is_list<View> &&
    std::is_same_v<DataOf<View>, DataOf<const View>>;

template <class Range> constexpr bool lasts() {
    if constexpr (std::is_lvalue_reference_v<Range>) {
        return true;
    } else {
        return is_view<std::remove_cv_t<Range>>;
    }
}

// Kokkos, Eigen, Boost and xtensor give data() and size() too, though their elements may lie apart
// or in another order, and size() may count rows.
template <class T> using Stride = decltype(std::declval<T &>().stride(0));
template <class T> using InnerStride = decltype(std::declval<T &>().innerStride());
template <class T> using Strides = decltype(std::declval<T &>().strides());
template <template <class> class Member, class T, class = void> constexpr bool has = false;
template <template <class> class Member, class T>
constexpr bool has<Member, T, std::void_t<Member<T>>> = true;

template <class Range, class = void> constexpr bool is_dense = false;
template <class Range>
constexpr bool is_dense<Range, std::void_t<DataOf<Range>, ItemOf<Range>>> =
    std::is_same_v<ItemOf<Range>, decltype(*std::declval<DataOf<Range>>())> &&
    !has<Stride, Range> && !has<InnerStride, Range> && !has<Strides, Range>;

// The count of such a range. For a vector, the compiler sees that the checks pass.
template <class Range> int64_t count_of(std::remove_reference_t<Range> &range) {
    const auto *first = std::data(range);
    const auto count = static_cast<int64_t>(std::size(range));
    if (std::distance(std::begin(range), std::end(range)) != count ||
        (count && (&*std::begin(range) != first ||
                   &*std::next(std::begin(range), count - 1) != first + (count - 1)))) {
        refuse(MPISHIM_ERR_BUFFER,
               "the range's elements are not the size() that follow its data(); "
               "give Buffer a pointer, a shape and strides");
    }
    const uintptr_t offset =
        reinterpret_cast<uintptr_t>(first) - reinterpret_cast<uintptr_t>(std::addressof(range));
    if (!std::is_lvalue_reference_v<Range> && count && offset < sizeof range) {
        refuse(MPISHIM_ERR_BUFFER, "the elements are inside a temporary; keep it in a variable");
    }
    return count;
}

// The elements of a scaled or a conjugated mdspan are not what its memory holds.
template <class T> using Computed = std::enable_if_t<!std::is_reference_v<typename T::reference>>;
template <class T> using DataHandle = decltype(std::declval<T &>().data_handle());

template <class Given, class View = std::remove_reference_t<Given>>
constexpr bool is_strided =
    has<Stride, View> && has<DataHandle, View> && !has<Computed, View> &&
    (std::is_lvalue_reference_v<Given> || std::is_trivially_destructible_v<View>);

// The `abi` of a predefined handle that was named before MPI ran. Its `native` is the constant.
constexpr uint8_t deferred = UINT8_MAX;

[[gnu::cold, gnu::noinline]] inline const mpishim_handle *look_up(mpishim_constant constant,
                                                                  mpishim_handle *room) {
    ok(mpishim_predefined(constant, room));
    return room;
}

} // namespace detail

/// The `MPISHIM_ELEMENT_` constant of a C++ type.
template <class T> constexpr mpishim_element element_of() {
    static_assert(detail::element<T>() != 0 && (!std::is_integral_v<T> || sizeof(T) <= 8),
                  "this type has no element; describe its bytes with mpishim::Buffer::wrap");
    return detail::element<T>();
}

/// A handle of any kind, which does not own its object. One made with no arguments is invalid.
class Handle {
  public:
    Handle() = default;
    explicit Handle(mpishim_handle raw) noexcept : raw_(raw) {}

    /// For the C interface.
    mpishim_handle raw() const {
        // As words, so that the compiler does not load each field and join them again.
        uint64_t words[2];
        std::memcpy(words, &raw_, sizeof words);
        if (raw_.abi == detail::deferred) {
            mpishim_handle found;
            std::memcpy(words, detail::look_up(deferred(), &found), sizeof words);
        }
        mpishim_handle handle;
        std::memcpy(&handle, words, sizeof handle);
        return handle;
    }
    /// The constant of a predefined handle that was named before MPI ran, and otherwise 0.
    mpishim_constant deferred() const noexcept {
        return raw_.abi == detail::deferred ? static_cast<mpishim_constant>(raw_.native) : 0;
    }
    /// The Fortran integer.
    int32_t c2f() const {
        return detail::output<int32_t>(mpishim_c2f, raw());
    }
    /// The value of the C handle, checked.
    uint64_t value() const {
        return detail::output<uint64_t>(mpishim_to_value, raw(), raw_.kind);
    }
    /// False for a null handle, and for one made with no arguments.
    explicit operator bool() const {
        return raw_.kind && !detail::output<int32_t>(mpishim_is_null, raw());
    }
    bool operator==(const Handle &other) const {
        return mpishim_equal(raw(), other.raw());
    }
    bool operator!=(const Handle &other) const {
        return !(*this == other);
    }

  protected:
    mpishim_handle raw_{};
};

namespace detail {
// A C argument that is null for a handle made with no arguments.
class IfGiven {
  public:
    explicit IfGiven(const Handle &handle) : raw_(handle.raw()) {}
    operator const mpishim_handle *() const noexcept {
        return raw_.kind ? &raw_ : nullptr;
    }

  private:
    mpishim_handle raw_;
};
} // namespace detail

class Mapping;

/// The order in which a view's elements travel: with the last index fastest, or the first.
enum class Order { c, fortran };

/// A view of host or device memory. Const elements make it read-only.
class Buffer {
  public:
    /// No buffer: for a call in place, or for what only the root uses.
    Buffer() noexcept {}

    /// Every copy of the buffer, and its sections, mappings and transfers, keep `owner` alive.
    explicit Buffer(const mpishim_buffer &raw, std::shared_ptr<void> owner = {})
        : raw_(raw), owner_(std::move(owner)) {}

    /// Adjacent elements.
    template <class T> Buffer(T *data, int64_t count) {
        describe(data, 1, &count, nullptr);
    }

    /// A vector, an array or a span.
    template <class Range, std::enable_if_t<detail::is_dense<Range>, int> = 0,
              std::enable_if_t<detail::lasts<Range>(), int> = 0>
    Buffer(Range &&range) : Buffer(std::data(range), detail::count_of<Range>(range)) {}

    /// A strided view such as an mdspan. One whose strides grow from first to last, as in Fortran,
    /// needs its `order`.
    template <class View, std::enable_if_t<detail::is_strided<View>, int> = 0>
    Buffer(View &&view, std::optional<Order> order = {}) {
        std::vector<int64_t> shape, strides;
        int64_t previous = 0;
        bool grows = false, shrinks = false, is_empty = false;
        for (size_t axis = 0; axis != view.rank(); axis++) {
            const auto extent = static_cast<int64_t>(view.extent(axis));
            const auto stride = static_cast<int64_t>(view.stride(axis));
            shape.insert(order == Order::fortran ? shape.begin() : shape.end(), extent);
            strides.insert(order == Order::fortran ? strides.begin() : strides.end(), stride);
            is_empty |= extent == 0;
            if (const int64_t size = std::abs(stride); extent > 1 && size) {
                (size > previous ? grows : shrinks) |= previous != 0;
                previous = size;
            }
        }
        if (grows && !shrinks && !is_empty && !order) {
            detail::refuse(MPISHIM_ERR_BUFFER,
                           "the view is in Fortran order; say how its elements travel, with "
                           "Buffer(view, Order::fortran) or Buffer(view, Order::c)");
        }
        *this = Buffer(view.data_handle(), shape, std::move(strides));
    }

    /// The same from its parts, with the last index fastest. The strides count elements, and may be
    /// negative.
    template <class T>
    Buffer(T *first, const std::vector<int64_t> &shape, std::vector<int64_t> strides) {
        if (shape.size() != strides.size()) {
            detail::refuse(MPISHIM_ERR_ARGUMENT, "there must be one stride for each dimension");
        }
        for (int64_t &stride : strides) {
            if (__builtin_mul_overflow(stride, sizeof(T), &stride)) {
                detail::refuse(MPISHIM_ERR_RANGE, "a stride is too large to count in bytes");
            }
        }
        describe(first, static_cast<int32_t>(shape.size()), shape.data(), strides.data());
    }

    /// Bytes at an address, read as any element. `flags` are `MPISHIM_BUFFER_` bits.
    static Buffer wrap(void *address, int64_t nbytes,
                       mpishim_element element = MPISHIM_ELEMENT_BYTE, uint32_t flags = 0) {
        return made_by(mpishim_buffer_wrap, address, nbytes, element, flags);
    }

    /// What a function of the C interface writes to its last argument, given the others.
    template <class Function, class... Inputs>
    static Buffer made_by(Function call, Inputs... inputs) {
        Buffer buffer;
        ok(call(inputs..., &buffer.raw_.emplace()));
        return buffer;
    }

    /// For the C interface. It is null if there is no buffer.
    const mpishim_buffer *raw() const noexcept {
        return raw_ ? &*raw_ : nullptr;
    }
    const std::shared_ptr<void> &owner() const noexcept {
        return owner_;
    }

    int64_t count() const {
        int64_t count = 0;
        ok(mpishim_buffer_size(raw(), &count, nullptr));
        return count;
    }
    int64_t nbytes() const {
        return detail::output<int64_t>(mpishim_buffer_size, raw(), nullptr);
    }

    /// As `mpishim_buffer_section`.
    Buffer section(int64_t count, int64_t displacement = 0, const Handle &datatype = {}) const {
        Buffer part =
            made_by(mpishim_buffer_section, raw(), count, displacement, detail::IfGiven(datatype));
        part.owner_ = owner_;
        return part;
    }

    /// `options` are `MPISHIM_MAP_` bits.
    [[nodiscard]] Mapping map(uint32_t options) const;

  private:
    template <class T>
    void describe(T *first, int32_t ndim, const int64_t *shape, const int64_t *strides) {
        uint32_t flags = std::is_const_v<T> ? MPISHIM_BUFFER_READ_ONLY : 0;
        ok(mpishim_buffer_strided(const_cast<std::remove_const_t<T> *>(first), element_of<T>(),
                                  ndim, shape, strides, flags, &raw_.emplace()));
    }

    // The library writes every field, and to clear them first would take longer than its call.
    struct Uncleared : mpishim_buffer {
        Uncleared() noexcept {}
        explicit Uncleared(const mpishim_buffer &raw) noexcept : mpishim_buffer(raw) {}
    };

    std::optional<Uncleared> raw_;
    std::shared_ptr<void> owner_;
};

/// A buffer's data as MPI and libraries take it, until the end of the scope writes it back.
class Mapping {
  public:
    Mapping(const Buffer &buffer, uint32_t options)
        : raw_(detail::output<mpishim_mapping>(mpishim_map, buffer.raw(), options)),
          options_(options), element_(buffer.raw()->element), owner_(buffer.owner()) {}
    Mapping(const Mapping &) = delete;
    Mapping &operator=(const Mapping &) = delete;

    /// Throws if the data cannot be written back, unless another exception is on its way.
    ~Mapping() noexcept(false) {
        mpishim_result result = mpishim_unmap(&raw_);
        ok(result && !scope_.is_unwinding() ? result : MPISHIM_OK);
    }

    void *address() const noexcept {
        return raw_.address;
    }
    /// It counts `datatype()`, which may stand for many elements unless they are contiguous.
    int64_t count() const noexcept {
        return raw_.count;
    }
    Handle datatype() const noexcept {
        return Handle(raw_.datatype);
    }

    /// The elements. It needs `MPISHIM_MAP_CONTIGUOUS`, and unless `T` is const
    /// `MPISHIM_MAP_WRITE`.
    template <class T> T *data() const {
        if (element_ != element_of<T>()) {
            detail::refuse(MPISHIM_ERR_TYPE, "the buffer's elements are not of the type asked for");
        }
        if (!(options_ & MPISHIM_MAP_CONTIGUOUS) ||
            !(std::is_const_v<T> || options_ & MPISHIM_MAP_WRITE)) {
            detail::refuse(MPISHIM_ERR_ARGUMENT,
                           "data() needs a mapping with MPISHIM_MAP_CONTIGUOUS, "
                           "and const elements or MPISHIM_MAP_WRITE");
        }
        return static_cast<T *>(raw_.address);
    }

  private:
    mpishim_mapping raw_;
    uint32_t options_;
    mpishim_element element_;
    std::shared_ptr<void> owner_;
    detail::Scope scope_;
};

inline Mapping Buffer::map(uint32_t options) const {
    return Mapping(*this, options);
}

/// A block of a buffer for each rank. Without displacements, each follows the last.
struct Blocks {
    Blocks(std::vector<int64_t> block_counts = {}, std::vector<int64_t> block_displacements = {},
           const std::vector<Handle> &block_datatypes = {})
        : counts(std::move(block_counts)), displacements(std::move(block_displacements)) {
        for (const Handle &datatype : block_datatypes) {
            datatypes.push_back(datatype.raw());
        }
    }

    mpishim_blocks raw() const {
        auto list = [&](const auto &values) {
            if (!values.empty() && values.size() != counts.size()) {
                detail::refuse(MPISHIM_ERR_COUNT, "the blocks' lists differ in length");
            }
            return values.empty() ? nullptr : values.data();
        };
        return {counts.size(), counts.data(), list(displacements), list(datatypes)};
    }

    std::vector<int64_t> counts, displacements;
    std::vector<mpishim_handle> datatypes;
};

/// A non-blocking call. MPI may use the memory until that has finished, so the destructor waits.
class [[nodiscard]] Transfer {
  public:
    /// How long a destructor waits for a receive while an exception unwinds the stack.
    static inline std::chrono::milliseconds patience = std::chrono::seconds(10);

    Transfer() = default;
    explicit Transfer(mpishim_transfer raw, std::shared_ptr<void> first = {},
                      std::shared_ptr<void> second = {}) noexcept
        : raw_(raw), owners_(std::move(first), std::move(second)) {}
    Transfer(Transfer &&other) noexcept
        : raw_(std::exchange(other.raw_, 0)), owners_(std::move(other.owners_)) {}
    Transfer &operator=(Transfer other) noexcept {
        std::swap(raw_, other.raw_);
        std::swap(owners_, other.owners_);
        return *this;
    }
    /// Throws if the transfer fails, unless another exception is on its way.
    ~Transfer() noexcept(false) {
        if (raw_) {
            finish();
        }
    }

    Status wait() {
        return detail::output<Status>(mpishim_wait, &raw_);
    }
    /// The status, if it has finished.
    std::optional<Status> test() {
        int32_t done = 0;
        Status status = detail::output<Status>(mpishim_test, &raw_, &done);
        return done ? std::optional(status) : std::nullopt;
    }
    /// Starts a persistent transfer.
    void start() {
        ok(mpishim_start(raw_));
    }
    void cancel() {
        ok(mpishim_cancel(raw_));
    }
    /// For the C interface, which sets it to 0 once it has finished.
    mpishim_transfer &raw() noexcept {
        return raw_;
    }

  private:
    void finish() {
        const bool is_unwinding = scope_.is_unwinding();
        if (is_unwinding && !finishes_in_time()) {
            mpishim_cancel(raw_);
        }
        const mpishim_result result = mpishim_wait(&raw_, nullptr);
        std::optional<Error> failure;
        // It may outlive MPI, or have been finished through a copy of `raw()`.
        if (result && !is_unwinding && result != MPISHIM_ERR_FINALIZED &&
            result != MPISHIM_ERR_FREED) {
            failure.emplace(result, mpishim_last_error(), mpishim_last_error_class());
        }
        if (raw_) {
            mpishim_transfer_free(&raw_);
        }
        if (failure) {
            throw *failure;
        }
    }

    // The peer may be late, or the exception may have kept it from sending. To cancel a receive at
    // once would leave a late peer's send waiting for ever, as no send can be cancelled.
    bool finishes_in_time() noexcept {
        using Clock = std::chrono::steady_clock;
        // The transfers of one scope share the wait.
        static thread_local Clock::time_point impatient_until;
        const auto start = Clock::now(), end = start < impatient_until ? start : start + patience;
        int32_t done = 0;
        while (!mpishim_test(&raw_, &done, nullptr) && !done) {
            if (Clock::now() >= end) {
                impatient_until = Clock::now() + patience / 10;
                return false;
            }
            std::this_thread::yield();
        }
        return true;
    }

    mpishim_transfer raw_ = 0;
    std::pair<std::shared_ptr<void>, std::shared_ptr<void>> owners_;
    detail::Scope scope_;
};

/// Waits for every transfer, even if one fails. `statuses` is null, or has room for one of each.
inline void wait_all(std::vector<Transfer> &transfers, Status *statuses) {
    mpishim_transfer few[16];
    few[0] = 0;
    const size_t count = transfers.size();
    std::unique_ptr<mpishim_transfer[]> many(count > std::size(few) ? new mpishim_transfer[count]
                                                                    : nullptr);
    mpishim_transfer *const raw = many ? many.get() : few, *next = raw;
    for (Transfer &transfer : transfers) {
        *next++ = transfer.raw();
    }
    const mpishim_result result = mpishim_wait_all(count, raw, statuses);
    next = raw;
    for (Transfer &transfer : transfers) {
        transfer.raw() = *next++;
    }
    ok(result);
}

/// The same, with the statuses as its result.
inline std::vector<Status> wait_all(std::vector<Transfer> &transfers) {
    std::vector<Status> statuses(transfers.size());
    wait_all(transfers, statuses.data());
    return statuses;
}

namespace detail {
// The constants of the mpi.h that came before this header. Files of one program may differ in that,
// so each has a class of its own, and the templates that use it are never merged. With no mpi.h,
// the library takes a constant as the running MPI's.
namespace {
struct Caller {
#ifdef MPISHIM_MPI_H
    using Op = MPI_Op;
    static int32_t rank(int32_t given) noexcept {
        return mpishim_rank_(given);
    }
    static uint32_t assertions(uint32_t given) noexcept {
        return mpishim_assertions_(given);
    }
    static mpishim_constant op(Op given) {
        return output<int32_t>(mpishim_op_constant, output<mpishim_handle>(mpishim_op_wrap, given));
    }
#else
    using Op = void;
    static int32_t rank(int32_t given) noexcept {
        return given;
    }
    static uint32_t assertions(uint32_t given) noexcept {
        return given;
    }
#endif
};
} // namespace
} // namespace detail

/// A rank, or a constant such as `MPISHIM_PROC_NULL` or `MPI_PROC_NULL`.
struct Rank {
    template <class Caller = detail::Caller>
    Rank(int32_t given) noexcept : value(Caller::rank(given)) {}
    int32_t value;
};

/// `MPISHIM_ASSERT_` or `MPI_MODE_` bits.
struct Assertions {
    template <class Caller = detail::Caller>
    Assertions(uint32_t given) noexcept : value(Caller::assertions(given)) {}
    uint32_t value;
};

/// An operation: a constant such as `MPISHIM_SUM`, any `Op`, or any `MPI_Op`.
struct Operation {
    Operation(mpishim_constant given) noexcept : constant(given) {}
    Operation(const Handle &op)
        : constant(detail::output<int32_t>(mpishim_op_constant, op.raw())) {}
    template <class T, class Caller = detail::Caller,
              std::enable_if_t<std::is_same_v<T *, typename Caller::Op>, int> = 0>
    Operation(T *op) : constant(Caller::op(op)) {}
    mpishim_constant constant;
};

} // namespace mpishim

#endif
