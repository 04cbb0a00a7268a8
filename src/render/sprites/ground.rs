//! What stands on the floor.

use super::{Sprite, sprite};

pub(in crate::render) const BOULDER: Sprite = sprite!(
    "
    ....############....
    ..##++++++++++++##..
    .#++++++++++++++++#.
    .#++++++++++++++++#.
    #++++++++++++++++++#
    #++ooooooooo#oooooo#
    #+oooooooooo#oooooo#
    #ooooooooooo#oooooo#
    #ooooooooo###oooooo#
    #ooooooooo#oooooooo#
    #ooooooooo#oooooooo#
    #ooo###ooo#oooooooo#
    #oooooooooooooooooo#
    #ooooooooooooooooo##
    #oooooooooooooooo###
    ####################
    .##################.
    .##################.
    ..################..
    ....############....
    "
);
