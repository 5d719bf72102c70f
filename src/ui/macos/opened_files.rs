//! Files opened from Finder. Other systems pass a file as an argument, but macOS sends a message to
//! the application's delegate, and winit's delegate has no method for it.

#![allow(unsafe_code, reason = "a method can be added only through the Objective-C runtime")]

use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, PoisonError};

use egui::Context;
use objc2::runtime::{AnyObject, Imp, NSObject, Sel};
use objc2::{ClassType, ffi, sel};
use objc2_foundation::{NSArray, NSURL};

static OPENED: Mutex<Option<PathBuf>> = Mutex::new(None);
static WINDOW: OnceLock<Context> = OnceLock::new();

type OpenUrls = extern "C-unwind" fn(&AnyObject, Sel, &AnyObject, &NSArray<NSURL>);

/// Adds the method that receives opened files. The file that starts the program arrives before there is a
/// window, and winit creates its delegate's class only as the event loop begins. So the method is added
/// to the root class, `NSObject`, for the delegate to inherit.
pub fn listen() {
    let root = std::ptr::from_ref(NSObject::class()).cast_mut();
    // SAFETY: `v@:@@` is the encoding of `OpenUrls`, which is how AppKit calls this selector.
    unsafe {
        let method = std::mem::transmute::<OpenUrls, Imp>(open_urls);
        ffi::class_addMethod(root, sel!(application:openURLs:), method, c"v@:@@".as_ptr());
    }
}

pub fn take(ctx: &Context) -> Option<PathBuf> {
    WINDOW.get_or_init(|| ctx.clone());
    OPENED.lock().unwrap_or_else(PoisonError::into_inner).take()
}

extern "C-unwind" fn open_urls(_: &AnyObject, _: Sel, _: &AnyObject, urls: &NSArray<NSURL>) {
    let first = urls.firstObject().and_then(|url| url.to_file_path());
    *OPENED.lock().unwrap_or_else(PoisonError::into_inner) = first;
    if let Some(window) = WINDOW.get() {
        window.request_repaint();
    }
}
