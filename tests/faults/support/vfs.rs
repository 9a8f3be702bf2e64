//! An SQLite VFS that reports each call on a `TestDisk` to it, and forwards the call to the platform's VFS.
//!
//! SQLite calls every function here with the pointers that <https://sqlite.org/c3ref/vfs.html> specifies. Each
//! `unsafe` block relies only on that, and on `open_file` being the only source of a `FileShim`.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::path::Path;
use std::sync::atomic::{AtomicPtr, Ordering};

use rusqlite::ffi::{self, sqlite3_file, sqlite3_io_methods, sqlite3_vfs};

use super::{DiskEvent, Inode, OperationKind, SharedDiskState, find_disk, get_file_name};

static PLATFORM_VFS: AtomicPtr<sqlite3_vfs> = AtomicPtr::new(std::ptr::null_mut());

/// The method table of one open file, followed by its state. The file's `pMethods` points to it.
#[repr(C)]
struct FileShim {
    methods: sqlite3_io_methods,
    platform_methods: &'static sqlite3_io_methods,
    disk: SharedDiskState,
    inode: Inode,
    /// The platform's VFS syncs the directory at the first sync of a WAL.
    needs_directory_sync: bool,
}

impl FileShim {
    fn must_fail(&self, kind: OperationKind) -> bool {
        must_fail(&self.disk, kind)
    }

    fn record_event(&self, event: DiskEvent) {
        self.disk.lock().unwrap().log.events.push(event);
    }
}

fn must_fail(disk: &SharedDiskState, kind: OperationKind) -> bool {
    disk.lock().unwrap().begin_operation(kind).is_err()
}

/// Makes this VFS the default of the process. Call it once.
pub fn register_default_vfs() {
    unsafe {
        let platform_vfs = ffi::sqlite3_vfs_find(std::ptr::null());
        PLATFORM_VFS.store(platform_vfs, Ordering::Release);
        let test_vfs = sqlite3_vfs {
            zName: c"test-disk".as_ptr(),
            xOpen: Some(open_file),
            xDelete: Some(delete_file),
            xAccess: Some(check_access),
            ..*platform_vfs
        };
        assert_eq!(ffi::sqlite3_vfs_register(Box::leak(Box::new(test_vfs)), 1), ffi::SQLITE_OK);
    }
}

/// Returns the disk that has `path`, and the file's name.
unsafe fn locate_file(path: *const c_char) -> Option<(SharedDiskState, String)> {
    if path.is_null() {
        return None;
    }
    let path = Path::new(unsafe { CStr::from_ptr(path) }.to_str().ok()?);
    Some((find_disk(path)?, get_file_name(path)))
}

unsafe fn get_shim<'a>(file: *mut sqlite3_file) -> &'a mut FileShim {
    unsafe { &mut *(*file).pMethods.cast::<FileShim>().cast_mut() }
}

unsafe extern "C" fn open_file(
    _vfs: *mut sqlite3_vfs,
    path: *const c_char,
    file: *mut sqlite3_file,
    flags: c_int,
    output_flags: *mut c_int,
) -> c_int {
    let platform_vfs = PLATFORM_VFS.load(Ordering::Acquire);
    let open_platform_file =
        || unsafe { (*platform_vfs).xOpen.unwrap()(platform_vfs, path, file, flags, output_flags) };
    let Some((disk, name)) = (unsafe { locate_file(path) }) else { return open_platform_file() };
    if must_fail(&disk, OperationKind::Read) {
        unsafe { (*file).pMethods = std::ptr::null() };
        return ffi::SQLITE_CANTOPEN;
    }
    let result_code = open_platform_file();
    if result_code != ffi::SQLITE_OK {
        return result_code;
    }
    let platform_methods = unsafe { &*(*file).pMethods };
    let methods = sqlite3_io_methods {
        xClose: Some(close_file),
        xRead: Some(read_file),
        xWrite: Some(write_file),
        xTruncate: Some(truncate_file),
        xSync: Some(sync_file),
        xFileSize: Some(read_file_size),
        ..*platform_methods
    };
    let inode = disk.lock().unwrap().log.open_inode(&name);
    let needs_directory_sync = flags & ffi::SQLITE_OPEN_WAL != 0;
    let shim = Box::new(FileShim { methods, platform_methods, disk, inode, needs_directory_sync });
    unsafe { (*file).pMethods = Box::into_raw(shim).cast() };
    ffi::SQLITE_OK
}

unsafe extern "C" fn delete_file(_vfs: *mut sqlite3_vfs, path: *const c_char, syncs_directory: c_int) -> c_int {
    if let Some((disk, name)) = unsafe { locate_file(path) } {
        if must_fail(&disk, OperationKind::Write) {
            return ffi::SQLITE_IOERR_DELETE;
        }
        disk.lock().unwrap().log.record_removal(&name);
    }
    let platform_vfs = PLATFORM_VFS.load(Ordering::Acquire);
    unsafe { (*platform_vfs).xDelete.unwrap()(platform_vfs, path, syncs_directory) }
}

unsafe extern "C" fn check_access(
    _vfs: *mut sqlite3_vfs,
    path: *const c_char,
    flags: c_int,
    output: *mut c_int,
) -> c_int {
    if unsafe { locate_file(path) }.is_some_and(|(disk, _)| must_fail(&disk, OperationKind::Stat)) {
        // The Unix VFS reports a failed `stat` as a missing file.
        unsafe { *output = 0 };
        return ffi::SQLITE_OK;
    }
    let platform_vfs = PLATFORM_VFS.load(Ordering::Acquire);
    unsafe { (*platform_vfs).xAccess.unwrap()(platform_vfs, path, flags, output) }
}

unsafe extern "C" fn close_file(file: *mut sqlite3_file) -> c_int {
    unsafe {
        let shim = Box::from_raw(get_shim(file));
        (*file).pMethods = shim.platform_methods;
        shim.platform_methods.xClose.unwrap()(file)
    }
}

unsafe extern "C" fn read_file(file: *mut sqlite3_file, buffer: *mut c_void, length: c_int, offset: i64) -> c_int {
    let shim = unsafe { get_shim(file) };
    if shim.must_fail(OperationKind::Read) {
        // The Unix VFS returns this for `EIO`, and SQLite converts it to `SQLITE_CORRUPT`.
        return ffi::SQLITE_IOERR_CORRUPTFS;
    }
    unsafe { shim.platform_methods.xRead.unwrap()(file, buffer, length, offset) }
}

unsafe extern "C" fn write_file(file: *mut sqlite3_file, buffer: *const c_void, length: c_int, offset: i64) -> c_int {
    let shim = unsafe { get_shim(file) };
    if shim.must_fail(OperationKind::Write) {
        return ffi::SQLITE_IOERR_WRITE;
    }
    let bytes = unsafe { std::slice::from_raw_parts(buffer.cast::<u8>(), length as usize) }.to_vec();
    shim.record_event(DiskEvent::Write { inode: shim.inode, offset: offset as usize, bytes });
    unsafe { shim.platform_methods.xWrite.unwrap()(file, buffer, length, offset) }
}

unsafe extern "C" fn truncate_file(file: *mut sqlite3_file, length: i64) -> c_int {
    let shim = unsafe { get_shim(file) };
    if shim.must_fail(OperationKind::Write) {
        return ffi::SQLITE_IOERR_TRUNCATE;
    }
    shim.record_event(DiskEvent::Truncate { inode: shim.inode, length: length as usize });
    unsafe { shim.platform_methods.xTruncate.unwrap()(file, length) }
}

/// Only records the sync. The log decides what survives a simulated power cut.
unsafe extern "C" fn sync_file(file: *mut sqlite3_file, flags: c_int) -> c_int {
    let shim = unsafe { get_shim(file) };
    if shim.must_fail(OperationKind::Sync) {
        return ffi::SQLITE_IOERR_FSYNC;
    }
    shim.disk.lock().unwrap().sync_flags.insert(flags);
    shim.record_event(DiskEvent::SyncFile { inode: shim.inode });
    if std::mem::take(&mut shim.needs_directory_sync) {
        shim.record_event(DiskEvent::SyncDirectory);
    }
    ffi::SQLITE_OK
}

unsafe extern "C" fn read_file_size(file: *mut sqlite3_file, output: *mut i64) -> c_int {
    let shim = unsafe { get_shim(file) };
    if shim.must_fail(OperationKind::Stat) {
        return ffi::SQLITE_IOERR_FSTAT;
    }
    unsafe { shim.platform_methods.xFileSize.unwrap()(file, output) }
}
